import { Suspense, useCallback, useState } from "react";
import { server } from "../api/server";
import type { Prompt } from "../api/types";
import { pluginFor } from "../games/plugin";
import { Scroller } from "../ui/Scroller";
import { Briefing, Guide, useGuide } from "./panels/Guide";
import { OrderPicker } from "./panels/OrderPicker";
import { ActivationOrder, Hand } from "./panels/Sides";
import { Units } from "./panels/Units";
import { Question } from "./prompt/Question";
import { Notice } from "./room/Notices";
import { hasTeammates } from "./room/Talk";
import { Asked, LOG, Pane, PEOPLE, PLAY, Shell, type TableProps, Tabs, useShell } from "./Shell";
import { isShared } from "./session";
import { Board, type Picking } from "./stage/Board";
import { Caption } from "./stage/Caption";
import { useAim } from "./useAim";

const [UNITS, OVERRULE] = ["Units", "Overrule"];

export function Table(props: TableProps) {
  const { session, shown } = props;
  const { screen, view, log, beat, busy } = shown;
  const plugin = pluginFor(props.plugin, view);
  const shell = useShell({ ...props, plugin }, OVERRULE);
  const { play, tab, setTab } = shell;
  const aim = useAim(play);
  const guide = useGuide(screen, play.prompt, log);
  const [inspected, setInspected] = useState<string>();
  const openSheet = useCallback(
    (id?: string) => {
      setInspected(id);
      setTab(UNITS);
    },
    [setTab],
  );

  const [wasActing, setWasActing] = useState(false);
  const acting = busy || !!aim.chooser || aim.sketch.to !== undefined;
  if (acting !== wasActing) {
    setWasActing(acting);
    // Somebody else's move must not snatch away what is being read or typed.
    if (acting && (!busy || (tab === UNITS && screen.next === "answer"))) setTab(PLAY);
  }

  // What was done in a game's own panel may have raised another question, which a phone would hide.
  const [asked, setAsked] = useState(screen.prompt?.kind);
  if (!busy && screen.prompt?.kind !== asked) {
    setAsked(screen.prompt?.kind);
    if (asked && screen.prompt && shell.gamePanels.includes(tab)) setTab(PLAY);
  }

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

  const tabs = [
    PLAY,
    LOG,
    ...(view.sheets.length ? [UNITS] : []),
    ...shell.gamePanels,
    PEOPLE,
    ...(screen.room.is_game_master || tab === OVERRULE ? [OVERRULE] : []),
  ];
  if (!tabs.includes(tab)) setTab(PLAY);
  const order = screen.orders.find(({ id }) => id === play.prompt?.order);
  const ownOrder = screen.orders.find(({ id }) => id === `${order?.id}/${play.prompt?.token}`);
  const question = (prompt: Prompt) =>
    plugin.Question ? (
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
    );
  return (
    <Shell shell={shell}>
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
                log={log}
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
        <Hand cards={shell.hand} aim={aim} />
      </main>
      <aside className="desk" aria-label="Prompt, log and units">
        <Asked shell={shell} question={question}>
          {order && <OrderPicker order={order} label="From now on" giveOrders={session.orders} />}
          {ownOrder && (
            <OrderPicker order={ownOrder} label="For this unit" giveOrders={session.orders} />
          )}
        </Asked>
        <Guide guide={guide} />
        <Tabs shell={shell} names={tabs} />
        <Scroller className="pane" aria-label="Open panel">
          {tab === UNITS ? (
            <Units view={view} inspected={inspected} inspect={setInspected} />
          ) : (
            <Pane shell={shell} pick={pick} />
          )}
        </Scroller>
      </aside>
      {guide.briefing && (
        <Briefing guide={guide} screen={screen} view={view} team={shell.team} plugin={plugin} />
      )}
    </Shell>
  );
}
