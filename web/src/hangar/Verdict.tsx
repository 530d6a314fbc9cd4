import { useState } from "react";
import { type Appraisal, FORCES, HOUSE_RULES, library, SCENARIOS } from "../api/library";
import { server } from "../api/server";
import type { Draft, Prospect } from "../api/types";
import { useLoad } from "../api/useLoad";
import { Portrait } from "../art/Figure";
import { Livery } from "../art/livery";
import { Picture } from "../board/Picture";
import { usePlugin } from "../games/plugin";
import { RecordSheet, Units } from "../table/panels/Units";
import { Bar, Stats } from "../ui/figures";
import { goTo } from "./form/Flaws";
import { outOf } from "./Gist";
import { useSettled } from "./useAppraisal";

const SEEN_ON_THE_TABLE = [SCENARIOS, HOUSE_RULES, "terrain"];

export function Status({ appraisal }: { appraisal?: Appraisal }) {
  if (!appraisal) return null;
  const [first, second] = appraisal.problems;
  const show = () => document.querySelector(".problems")?.scrollIntoView({ block: "center" });
  return (
    <span role="status">
      {first ? (
        <button type="button" className="status bad" title={first.message} onClick={show}>
          {appraisal.problems.length} {second ? "problems" : "problem"}
        </button>
      ) : (
        <span className="status good">Legal</span>
      )}
    </span>
  );
}

export function Budget({ appraisal }: { appraisal?: Appraisal }) {
  if (!appraisal?.cost) return null;
  const { spent, limit, unit } = appraisal.cost;
  return (
    <div className={`budget${limit !== null && spent > limit ? " over" : ""}`}>
      <span>
        <b>{outOf(spent, limit)}</b> {(limit ?? spent) === 1 ? unit.replace(/s$/, "") : unit}
      </span>
      {limit !== null && <Bar value={spent} most={limit} />}
    </div>
  );
}

export function Problems({ appraisal }: { appraisal?: Appraisal }) {
  const flaws = [...(appraisal?.problems ?? []), ...(appraisal?.warnings ?? [])];
  if (!appraisal || !flaws.length) return null;
  return (
    <ul className="problems" aria-label="Problems">
      {flaws.map(({ path, place, message }, index) => (
        <li key={index} className={index < appraisal.problems.length ? "" : "warning"}>
          <button type="button" onClick={() => goTo(path)}>
            {place && <small>{place}</small>} {message}
          </button>
        </li>
      ))}
    </ul>
  );
}

/** What a draft costs, and all that is wrong with it. */
export function Verdict({ appraisal }: { appraisal?: Appraisal }) {
  const stats = (appraisal?.figures ?? []).map(({ label, value, limit }) => ({
    label,
    value: outOf(value, limit),
    help: "",
    tone: limit !== null && Number(value) > limit ? ("bad" as const) : ("plain" as const),
  }));
  return (
    <section className="verdict" aria-label="Cost and legality">
      <header>
        <Budget appraisal={appraisal} />
        <Status appraisal={appraisal} />
      </header>
      <Problems appraisal={appraisal} />
      <Stats stats={stats} />
    </section>
  );
}

/** The draft as a game would show it. Only what is legal can be set up, so the last one stays. */
export function Preview({ draft, legal, stale }: { draft: Draft; legal: boolean; stale: boolean }) {
  const [wanted, setWanted] = useState("");
  const json = JSON.stringify(draft);
  if (legal && json !== wanted) setWanted(json);
  const settled = useSettled(wanted);
  const { value: prospect, error } = useLoad(settled, async () => {
    if (!settled) return undefined;
    const scenario: Draft = JSON.parse(settled);
    return SEEN_ON_THE_TABLE.includes(scenario.kind)
      ? server.prospect({ scenario })
      : library.preview(scenario);
  });
  const { value: plugin } = usePlugin(draft.game);
  return (
    <section className={`preview${stale ? " stale" : ""}`} aria-label="Preview">
      {error && !stale && <p className="flaw">{error}</p>}
      {stale && prospect && <p className="note">As it last was when legal:</p>}
      {prospect && plugin && (
        <Livery teams={prospect.teams} plugin={plugin}>
          <Shown draft={draft} prospect={prospect} />
        </Livery>
      )}
    </section>
  );
}

function Shown({ draft: { game, kind }, prospect }: { draft: Draft; prospect: Prospect }) {
  const { view } = prospect;
  // A status would only say that it waits to be deployed.
  const sheets = prospect.sheets.map((sheet) => ({ ...sheet, status: "" }));
  const [inspected, inspect] = useState<string>();
  const [first] = sheets;
  if (!view.scene || !first || SEEN_ON_THE_TABLE.includes(kind))
    return <Picture game={game} prospect={prospect} />;
  if (kind === FORCES)
    return <Units view={{ ...view, sheets }} inspected={inspected} inspect={inspect} />;
  return (
    <>
      <div className="pedestal">
        <Portrait art={first.art} team={first.team} />
      </div>
      <RecordSheet sheet={first} />
    </>
  );
}
