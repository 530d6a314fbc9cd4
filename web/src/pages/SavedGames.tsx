import { useState } from "react";
import { sentenceOf } from "../api/http";
import { server } from "../api/server";
import { type GameInfo, GUEST, PERSON, type TableInfo } from "../api/types";
import { useLoad } from "../api/useLoad";
import { links } from "../routes";
import { Confirm } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";
import { capital } from "../ui/words";

const AT_FIRST = 3;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function SavedGames({ games }: { games: GameInfo[] }) {
  const [deleted, setDeleted] = useState("");
  const [doomed, setDoomed] = useState<TableInfo>();
  const [fault, setFault] = useState<string>();
  const [all, setAll] = useState(false);
  const { value = [], error = fault } = useLoad(deleted, server.tables);
  const tables = value.toSorted((a, b) => Number(!!a.outcome) - Number(!!b.outcome));
  const remove = ({ id }: TableInfo) =>
    server.remove(id).then(
      () => setDeleted(id),
      (cause) => setFault(sentenceOf(cause)),
    );
  if (!tables.length && !error) return null;
  return (
    <section className="saved" aria-label="Your games">
      <h2>Your games</h2>
      {error && (
        <p className="refusal" role="alert">
          {error}
        </p>
      )}
      <ul>
        {tables.slice(0, all ? undefined : AT_FIRST).map((table) => (
          <li key={table.id} data-table={table.id}>
            <div>
              <b>{table.title}</b>
              <small>
                {games.find(({ id }) => id === table.game)?.title ?? table.game} ·{" "}
                {table.companion ? "Real miniatures" : opponents(table)}
              </small>
              <small>{table.outcome ? capital(table.outcome) : table.clock}</small>
              <small>{WHEN.format(new Date(table.played_at))}</small>
            </div>
            <a className="button" href={links.table(table.id)}>
              {table.outcome ? "Review" : "Resume"}
            </a>
            <IconButton
              icon="bin"
              label={`Delete ${table.title}`}
              onClick={() => setDoomed(table)}
            />
          </li>
        ))}
      </ul>
      {!all && tables.length > AT_FIRST && (
        <button type="button" className="quiet" onClick={() => setAll(true)}>
          Show all {tables.length}
        </button>
      )}
      {doomed && (
        <Confirm
          title="Delete this game?"
          verb="Delete"
          onClose={() => setDoomed(undefined)}
          onConfirm={() => remove(doomed)}
        >
          “{doomed.title}” will be gone for good.
        </Confirm>
      )}
    </section>
  );
}

function opponents({ players }: TableInfo) {
  if (Object.values(players).includes(GUEST)) return "With friends";
  const people = Object.values(players).filter((player) => player === PERSON).length;
  return people > 1 ? "Hot-seat" : people ? "Solo" : "Bots only";
}
