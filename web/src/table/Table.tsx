import { Suspense, useCallback, useState } from "react";
import { server } from "../api/server";
import type { Rule, Screen, View } from "../api/types";
import { type PlayProps, type Plugin, pluginFor } from "../games/plugin";
import { EndScreen } from "./panels/EndScreen";
import { Guide } from "./panels/Guide";
import { Log } from "./panels/Log";
import { OrderPicker } from "./panels/OrderPicker";
import { ActivationOrder, Hand } from "./panels/Sides";
import { Units } from "./panels/Units";
import { Question } from "./prompt/Question";
import { RealDice } from "./prompt/RealDice";
import { Notice, Recap } from "./room/Notices";
import { Overrule } from "./room/Overrule";
import { People } from "./room/People";
import { hasTeammates, useTalk } from "./room/Talk";
import { isShared, type Session, type Shown } from "./session";
import { Board, type Picking } from "./stage/Board";
import { Caption } from "./stage/Caption";
import { TopBar } from "./TopBar";
import { Turn } from "./Turn";
import { useAim } from "./useAim";

/** On a phone the prompt is a tab of its own. On a wide screen it stays above the others. */
const [PLAY, LOG, UNITS, PEOPLE, OVERRULE] = ["Play", "Log", "Units", "People", "Overrule"];

interface Props {
  session: Session;
  shown: Shown & { screen: Screen; view: View };
  plugin: Plugin;
  rules: Rule[];
}

export function Table({ session, shown, plugin: usual, rules }: Props) {
  const { screen, view, log, beat, busy } = shown;
  const plugin = pluginFor(usual, view);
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
    // Somebody else's move must not snatch away a message that is being typed.
    if (acting && !(busy && (tab === PEOPLE || tab === OVERRULE))) setTab(PLAY);
  }

  const heard = useTalk(screen, shown);
  const [read, setRead] = useState(shown.talk);
  if (tab === PEOPLE && read !== shown.talk) setRead(shown.talk);
  const [picking, setPicking] = useState<Picking>();
  const pick = ({ label, onPick }: Picking) =>
    setPicking({
      label,
      onPick(spot) {
        setPicking(undefined);
        onPick(spot);
      },
    });
  const pointOut = () =>
    pick({
      label: `Look here: pick a spot to show ${hasTeammates(screen) ? "your team" : "everyone"}.`,
      onPick: (spot) => session.arrange((at) => server.ping(at, spot, hasTeammates(at))),
    });

  const mover = (beat && actingSeat(screen, view)) || screen.table.waiting_for;
  const team = teams.find(({ seats }) => seats.includes(seat ?? ""));
  const tabs = [
    PLAY,
    LOG,
    ...(view.sheets.length ? [UNITS] : []),
    ...(plugin.panels ?? []).map(({ title }) => title),
    PEOPLE,
    ...(screen.room.is_game_master || tab === OVERRULE ? [OVERRULE] : []),
  ];
  const Panel = plugin.panels?.find(({ title }) => title === tab)?.Panel;
  const order = screen.orders.find(({ id }) => id === prompt?.order);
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
        canUndo={screen.can_ask_to_undo && !busy}
        overrule={() => setTab(OVERRULE)}
      />
      <main className="stage">
        <ActivationOrder view={view} inspect={openSheet} />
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
                inspect={openSheet}
                picking={picking}
                togglePicking={
                  picking ? () => setPicking(undefined) : isShared(screen) ? pointOut : undefined
                }
                ping={shown.ping}
              />
            )
          )}
          {beat && (beat.line.weight !== "detail" || beat.line.pools.length > 0) && (
            <Caption key={beat.number} beat={beat} view={view} log={log} />
          )}
          <Notice screen={screen} session={session} shown={shown} />
        </div>
        <Hand cards={view.sides.find((side) => side.team === team?.name)?.cards ?? []} aim={aim} />
      </main>
      <aside className="desk" aria-label="Prompt, log and units">
        <Turn screen={screen} view={view} prompt={prompt} mover={mover}>
          <Guide table={screen.table.id} tips={screen.guide} prompt={prompt} log={log} />
          {prompt &&
            (prompt.dice ? (
              <RealDice prompt={prompt} dice={prompt.dice} answer={session.answer} />
            ) : plugin.Question ? (
              <Suspense>
                <plugin.Question {...play} prompt={prompt} />
              </Suspense>
            ) : (
              <Question
                prompt={prompt}
                play={play}
                aim={aim}
                plugin={plugin}
                again={session.repeatable(prompt)}
              />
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
              className={name === PEOPLE && read !== shown.talk && heard.length ? "unread" : ""}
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
          ) : tab === PEOPLE ? (
            <People screen={screen} session={session} heard={heard} />
          ) : tab === OVERRULE ? (
            <Overrule screen={screen} session={session} pick={pick} />
          ) : tab === UNITS ? (
            <Units view={view} inspected={inspected} inspect={setInspected} />
          ) : (
            <Log lines={log} rules={rules} />
          )}
        </div>
      </aside>
      <Recap screen={screen} rules={rules} />
      {ending && !busy && !resultsClosed && (
        <EndScreen screen={screen} ending={ending} onClose={() => setResultsClosed(true)} />
      )}
    </div>
  );
}

/** While lines play, the move is the active unit's, whoever will be asked afterwards. */
function actingSeat({ teams, table }: Screen, view: View) {
  const team = view.scene?.tokens.find(({ active }) => active)?.team;
  const seats = teams.find(({ name }) => name === team)?.seats ?? [];
  return seats.find((seat) => seat === table.waiting_for) ?? seats[0];
}
