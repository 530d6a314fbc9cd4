import { server } from "../api/server";
import type { GameInfo } from "../api/types";
import { useLoad } from "../api/useLoad";
import { Page } from "../pages/Page";
import { links } from "../routes";
import { Failure } from "../ui/Boundary";
import { Ask } from "./Ask";
import { isBusy, lab, useLive } from "./api";
import { KINDS, Progress } from "./Progress";
import { RunPage } from "./RunPage";
import "./lab.css";

/** `place` is what follows #/lab: a run, or the game, kind and id of an entry to ask about. */
export default function Lab({ place }: { place: string[] }) {
  const [first = "", kind, data] = place;
  const subject = kind && data ? { game: first, kind, data } : undefined;
  const { value: games, error } = useLoad("games", server.games);
  if (error) return <Failure sentence={error} />;
  if (!games) return null;
  if (first && !subject) return <RunPage id={first} games={games} />;
  return (
    <Page title="Lab">
      <header className="lab-head">
        <div>
          <h1>Balance lab</h1>
          <p className="note">
            Bots play hundreds of games, and you get an answer with error bars.
          </p>
        </div>
      </header>
      <div className="lab">
        <Ask games={games} subject={subject} />
        <Runs games={games} />
      </div>
    </Page>
  );
}

function Runs({ games }: { games: GameInfo[] }) {
  const { value: runs, error } = useLive(lab.runs, (all) => all.some(isBusy));
  return (
    <section className="lab-runs" aria-label="Runs">
      <h4>Your runs</h4>
      {error && <p className="refusal">{error}</p>}
      {runs?.length === 0 && (
        <p className="lab-empty note">
          None yet. A run carries on while you do other things, and is kept here with its report.
        </p>
      )}
      <ul>
        {runs?.map((run) => (
          <li key={run.id}>
            <a className="lab-card" href={links.lab(run.id)}>
              <small className="lab-kind">
                {KINDS[run.kind]} · {games.find(({ id }) => id === run.game)?.title}
              </small>
              <h3>{run.title}</h3>
              <small>{run.about}</small>
              <Progress run={run} />
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
