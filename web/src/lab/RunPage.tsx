import { type MouseEvent, useLayoutEffect, useRef, useState } from "react";
import { sentenceOf } from "../api/http";
import type { GameInfo } from "../api/types";
import { useLoad } from "../api/useLoad";
import { Page } from "../pages/Page";
import { go, links } from "../routes";
import { Failure } from "../ui/Boundary";
import { Confirm } from "../ui/Dialog";
import { Icon, IconButton } from "../ui/Icon";
import { FEWEST_TO_PRICE, isBusy, lab, type RunInfo, useLive } from "./api";
import { KINDS, Progress } from "./Progress";

const GAMES_A_PAGE = 20;

export function RunPage({ id, games }: { id: string; games: GameInfo[] }) {
  const { value, error, reload } = useLive(
    () => lab.report(id),
    ({ run }) => isBusy(run),
  );
  const [refusal, setRefusal] = useState("");
  const [doomed, setDoomed] = useState(false);
  const [watching, setWatching] = useState(false);
  if (!value) return error ? <Failure sentence={error} /> : null;
  const { run, html, files } = value;
  const problem = refusal || error || run.problem;
  const isShort = run.kind === "price" && run.games < FEWEST_TO_PRICE;
  const longer = Math.max(2 * run.games, isShort ? FEWEST_TO_PRICE : 0);
  const more = (run.total / run.games) * (longer - run.games);

  const attempt = (deed: Promise<unknown>) => {
    setRefusal("");
    return deed.catch((failure) => {
      setRefusal(sentenceOf(failure));
      scrollTo(0, 0);
    });
  };
  const watch = (game: number) => {
    if (watching) return;
    setWatching(true);
    const opened = lab.watch(id, game).then((table) => go(links.replay(table.id)));
    attempt(opened).finally(() => setWatching(false));
  };

  return (
    <Page title={run.title}>
      <div className="lab-run" aria-busy={watching}>
        <header className="lab-head">
          <div>
            <small className="lab-kind">
              {KINDS[run.kind]} · {games.find((it) => it.id === run.game)?.title}
            </small>
            <h1>{run.title}</h1>
            <p className="note">{run.about}</p>
          </div>
          <div className="buttons">
            {isBusy(run) && (
              <button type="button" onClick={() => attempt(lab.stop(id).then(reload))}>
                <Icon name="pause" /> Stop
              </button>
            )}
            {run.state === "stopped" && (
              <button
                type="button"
                className="primary"
                onClick={() => attempt(lab.resume(id).then(reload))}
              >
                <Icon name="play" /> Resume
              </button>
            )}
            {run.state === "finished" && (
              <button
                type="button"
                className={isShort ? "primary" : undefined}
                onClick={() => attempt(lab.lengthen(id, longer).then(reload))}
              >
                <Icon name="plus" /> Play {more.toLocaleString("en")} more
              </button>
            )}
            <IconButton icon="bin" label="Delete this run" onClick={() => setDoomed(true)} />
          </div>
        </header>
        <Progress run={run} />
        {problem && (
          <p className="refusal" role="alert">
            {problem}
          </p>
        )}
        <Report html={html} onWatch={watch} />
        <div className="buttons">
          {files.map((name) => (
            <button key={name} type="button" onClick={() => attempt(lab.download(id, name))}>
              <Icon name="download" /> {name}
            </button>
          ))}
        </div>
        {run.played > 0 && <Games run={run} onWatch={watch} />}
      </div>
      {doomed && (
        <Confirm
          title="Delete this run?"
          verb="Delete"
          onClose={() => setDoomed(false)}
          onConfirm={() => attempt(lab.remove(id).then(() => go(links.lab())))}
        >
          Its games and its report will be gone.
        </Confirm>
      )}
    </Page>
  );
}

/** The server draws it, as it does the file, and escapes every name. Its styles stay inside. */
function Report({ html, onWatch }: { html: string; onWatch: (game: number) => void }) {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const root = host.current?.shadowRoot ?? host.current?.attachShadow({ mode: "open" });
    if (!root) return;
    const opened = Array.from(root.querySelectorAll("details[open] h2"), (it) => it.textContent);
    root.innerHTML = html;
    for (const fold of root.querySelectorAll("details"))
      fold.open = opened.includes(fold.querySelector("h2")?.textContent ?? "");
  }, [html]);
  const clicked = ({ nativeEvent }: MouseEvent) => {
    const game = (nativeEvent.composedPath()[0] as HTMLElement).dataset.game;
    if (game) onWatch(Number(game));
  };
  return <div ref={host} onClickCapture={clicked} />;
}

function Games({ run, onWatch }: { run: RunInfo; onWatch: (game: number) => void }) {
  const [after, setAfter] = useState(0);
  const key = `${after} ${Math.min(run.played, after + 2 * GAMES_A_PAGE)}`;
  const { value: games = [] } = useLoad(key, () => lab.games(run.id, after));
  const from = (first: number) => setAfter(Math.max(0, Math.min(first || 1, run.total) - 1));
  return (
    <details className="lab-card lab-games">
      <summary>Every game</summary>
      <div className="buttons">
        <IconButton
          icon="back"
          label="Earlier games"
          onClick={() => from(after + 1 - GAMES_A_PAGE)}
        />
        <input
          type="number"
          aria-label="From game"
          value={after + 1}
          onChange={({ target }) => from(Math.round(target.valueAsNumber))}
        />
        <IconButton
          icon="forward"
          label="Later games"
          onClick={() => from(after + 1 + GAMES_A_PAGE)}
        />
      </div>
      <ul>
        {games.map(({ number, version, ending, rounds, failed }) => (
          <li key={number}>
            <button type="button" onClick={() => onWatch(number)}>
              Watch {number}
            </button>
            <div className={failed ? "refusal" : ""}>
              {ending}
              <small>
                {[run.kind !== "simulate" && version, !failed && `Ended in round ${rounds}`]
                  .filter(Boolean)
                  .join(" · ")}
              </small>
            </div>
          </li>
        ))}
      </ul>
    </details>
  );
}
