import { lazy, Suspense, useState } from "react";
import { sentenceOf } from "../api/http";
import { server } from "../api/server";
import type { Replay } from "../api/types";
import { useLoad } from "../api/useLoad";
import { Livery } from "../art/livery";
import { type PlayProps, type Plugin, pluginFor, usePlugin } from "../games/plugin";
import { go, links, useRoute } from "../routes";
import { carryTipsOver } from "../table/briefing";
import { Log } from "../table/panels/Log";
import { Score } from "../table/panels/Sides";
import { SpeedPicker } from "../table/panels/SpeedPicker";
import { Units } from "../table/panels/Units";
import { Board } from "../table/stage/Board";
import { Caption } from "../table/stage/Caption";
import { useAim } from "../table/useAim";
import { Failure } from "../ui/Boundary";
import { IconButton } from "../ui/Icon";
import { useKeys } from "../ui/useKeys";
import { capital } from "../ui/words";
import { useReel } from "./useReel";

const Review = lazy(() => import("../table/panels/Review"));

const ONLY_LOOKING = {
  seat: null,
  prompt: null,
  answer: () => {},
  command: () => {},
  preview: async () => null,
  hint: async () => null,
};

export function ReplayPage({ id }: { id: string }) {
  const { value: replay, error } = useLoad(id, () => server.replay(id));
  return error ? <Failure sentence={error} /> : replay && <Dressed replay={replay} />;
}

function Dressed({ replay }: { replay: Replay }) {
  const { value: plugin, error } = usePlugin(replay.table.game);
  if (error) return <Failure sentence={error} />;
  return (
    plugin && (
      <Livery teams={replay.teams} plugin={plugin}>
        <title>{`Replay · ${replay.table.title} · Mechtable`}</title>
        <Viewer replay={replay} plugin={plugin} />
      </Livery>
    )
  );
}

function Viewer({ replay, plugin: usual }: { replay: Replay; plugin: Plugin }) {
  const { table, teams, verdict } = replay;
  const firstStep = Number(useRoute().place[2]) || 0;
  const { view, lines, beat, place, last, step, playing, goTo, goToStep, toggle } = useReel(
    replay,
    firstStep,
  );
  const plugin = pluginFor(usual, view);
  const [reviewing, setReviewing] = useState(!!firstStep);
  const { value: rules = [] } = useLoad(table.game, () => server.rules(table.game));
  const [inspected, setInspected] = useState<string>();
  const [refusal, setRefusal] = useState<string>();
  const play: PlayProps = { ...ONLY_LOOKING, view, teams, line: beat?.line ?? null };
  const aim = useAim(play);
  const isEnd = !!verdict && place === last;
  const playOn = () =>
    server.branch(table.id, step).then(
      ({ id }) => {
        carryTipsOver(table.id, id);
        go(links.table(id, ""));
      },
      (error) => setRefusal(sentenceOf(error)),
    );
  const [back, on] = [() => goTo(place - 1), () => goTo(place + 1)];
  useKeys({
    ",": back,
    ".": on,
    Home: () => goTo(0),
    End: () => goTo(last),
    k: toggle,
  });
  return (
    <div className="table replay" style={plugin.theme} data-step={step}>
      <header className="top-bar">
        <a className="logo" href={links.home} aria-label="Home">
          <img src="icon.svg" alt="" />
        </a>
        <h1>
          {view.clock}
          <small>Replay of {table.title}</small>
        </h1>
        <div className="sides">
          {view.sides.map((side) => (
            <Score key={side.team} side={side} awaited={false} />
          ))}
        </div>
        <a className="button" href={links.table(table.id)}>
          Back to the table
        </a>
      </header>
      <main className="stage">
        <div className="scene">
          {plugin.Stage ? (
            <Suspense>
              <plugin.Stage {...play} />
            </Suspense>
          ) : (
            view.scene && (
              <Board
                scene={view.scene}
                view={view}
                aim={aim}
                beat={beat}
                inspected={inspected}
                inspect={setInspected}
              />
            )
          )}
          {beat && beat.line.weight !== "detail" && (
            <Caption key={beat.number} beat={beat} view={view} log={lines} />
          )}
        </div>
      </main>
      <aside className="desk" aria-label="Replay">
        <div className="transport">
          <IconButton icon="back" label="Step back" shortcut="," disabled={!place} onClick={back} />
          <IconButton
            icon={playing ? "pause" : "play"}
            label={playing ? "Pause" : "Play"}
            shortcut="K"
            onClick={toggle}
          />
          <IconButton
            icon="forward"
            label="Step on"
            shortcut="."
            disabled={place === last}
            onClick={on}
          />
          <input
            type="range"
            aria-label="Step"
            max={last}
            value={place}
            onChange={({ target }) => goTo(target.valueAsNumber)}
          />
          {replay.can_branch && (
            <button type="button" className="primary" disabled={isEnd || playing} onClick={playOn}>
              Play on from here
            </button>
          )}
          {playing && <SpeedPicker />}
          {isEnd && <p>{capital(verdict.reason)}</p>}
          {verdict && (
            <details open={reviewing} onToggle={(event) => setReviewing(event.currentTarget.open)}>
              <summary>Where did it turn?</summary>
              <Suspense>
                {reviewing && <Review table={table.id} reel={{ step, goToStep }} />}
              </Suspense>
            </details>
          )}
          {refusal && (
            <p className="refusal" role="alert">
              {refusal}
            </p>
          )}
        </div>
        <div className="pane">
          {inspected ? (
            <Units view={view} inspected={inspected} inspect={setInspected} />
          ) : (
            <Log lines={lines} rules={rules} />
          )}
        </div>
      </aside>
    </div>
  );
}
