import { useCallback, useState } from "react";
import type { Rule, Screen, View } from "../api/types";
import type { PlayProps, Plugin } from "../games/plugin";
import { IconButton } from "../ui/Icon";
import { EndScreen } from "./panels/EndScreen";
import { Guide } from "./panels/Guide";
import { Log } from "./panels/Log";
import { OrderPicker } from "./panels/OrderPicker";
import { ActivationOrder, Hand } from "./panels/Sides";
import { Units } from "./panels/Units";
import { Question } from "./prompt/Question";
import type { Session, Shown } from "./session";
import { Board } from "./stage/Board";
import { Caption } from "./stage/Caption";
import { TopBar } from "./TopBar";
import { Turn } from "./Turn";
import { useAim } from "./useAim";

/** On a phone the prompt is a tab of its own. On a wide screen it stays above the others. */
const [PLAY, LOG, UNITS] = ["Play", "Log", "Units"];

interface Props {
  session: Session;
  shown: Shown & { screen: Screen; view: View };
  plugin: Plugin;
  rules: Rule[];
}

export function Table({ session, shown, plugin, rules }: Props) {
  const { screen, view, log, beat, busy } = shown;
  const { teams, seat, ending } = screen;
  const prompt = busy ? null : screen.prompt;
  const play: PlayProps = {
    view,
    teams,
    seat,
    prompt,
    line: beat?.line ?? null,
    answer: session.answer,
    preview: session.preview,
    hint: session.hint,
    command: session.command,
  };
  const aim = useAim(play);
  const [tab, setTab] = useState(PLAY);
  const [inspected, setInspected] = useState<string>();
  const [resultsClosed, setResultsClosed] = useState(false);
  const openSheet = useCallback((id?: string) => {
    setInspected(id);
    setTab(UNITS);
  }, []);

  const [wasActing, setWasActing] = useState(false);
  const acting = busy || !!aim.chooser || aim.sketch.to !== undefined;
  if (acting !== wasActing) {
    setWasActing(acting);
    if (acting) setTab(PLAY);
  }

  const mover = screen.table.waiting_for;
  const team = teams.find(({ seats }) => seats.includes(seat ?? ""));
  const tabs = [
    PLAY,
    LOG,
    ...(view.sheets.length ? [UNITS] : []),
    ...(plugin.panels ?? []).map(({ title }) => title),
  ];
  const Panel = plugin.panels?.find(({ title }) => title === tab)?.Panel;
  const order = screen.orders.find(({ id }) => id === prompt?.order);
  const message = shown.error ?? shown.notice;
  return (
    <div
      className="table"
      style={plugin.theme}
      data-state={busy ? "busy" : screen.next}
      data-revision={screen.revision}
      data-seat={seat}
      data-tab={tab}
    >
      <TopBar
        screen={screen}
        view={view}
        session={session}
        rules={rules}
        mover={mover}
        canUndo={screen.can_undo && !busy}
      />
      <main className="stage">
        <ActivationOrder view={view} inspect={openSheet} />
        <div className="scene">
          {plugin.Stage ? (
            <plugin.Stage {...play} />
          ) : (
            view.scene && (
              <Board
                scene={view.scene}
                view={view}
                aim={aim}
                beat={beat}
                inspected={inspected}
                inspect={openSheet}
              />
            )
          )}
          {beat && (beat.line.weight !== "detail" || beat.line.pools.length > 0) && (
            <Caption key={beat.number} beat={beat} />
          )}
          {message && (
            <div className={`toast${shown.error ? " bad" : ""}`} role="alert">
              <p>{message}</p>
              {shown.error && !screen.prompt && (
                <button type="button" onClick={session.refresh}>
                  Try again
                </button>
              )}
              <IconButton icon="close" label="Dismiss" onClick={session.dismiss} />
            </div>
          )}
        </div>
        <Hand cards={view.sides.find((side) => side.team === team?.name)?.cards ?? []} aim={aim} />
      </main>
      <aside className="desk" aria-label="Prompt, log and units">
        <Turn screen={screen} view={view} prompt={prompt} mover={mover}>
          <Guide table={screen.table.id} tips={screen.guide} prompt={prompt} log={log} />
          {prompt &&
            (plugin.Question ? (
              <plugin.Question {...play} prompt={prompt} />
            ) : (
              <Question prompt={prompt} play={play} aim={aim} plugin={plugin} />
            ))}
          {order && <OrderPicker order={order} label="From now on" giveOrders={session.orders} />}
          {ending && (
            <button type="button" className="primary" onClick={() => setResultsClosed(false)}>
              Show the results
            </button>
          )}
        </Turn>
        <nav className="tabs" aria-label="Panels">
          {tabs.map((name) => (
            <button
              key={name}
              type="button"
              data-tab={name}
              aria-pressed={name === tab}
              onClick={() => setTab(name)}
            >
              {name}
            </button>
          ))}
        </nav>
        <div className="pane">
          {Panel ? (
            <Panel {...play} />
          ) : tab === UNITS ? (
            <Units view={view} inspected={inspected} inspect={setInspected} />
          ) : (
            <Log lines={log} rules={rules} />
          )}
        </div>
      </aside>
      {ending && !busy && !resultsClosed && (
        <EndScreen screen={screen} ending={ending} onClose={() => setResultsClosed(true)} />
      )}
    </div>
  );
}
