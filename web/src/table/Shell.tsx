import { type ReactNode, useState } from "react";
import type { Prompt, Rule, Screen, View } from "../api/types";
import type { PlayProps, Plugin } from "../games/plugin";
import { EndScreen } from "./panels/EndScreen";
import { Log } from "./panels/Log";
import { RealDice } from "./prompt/RealDice";
import { Recap } from "./room/Notices";
import { Overrule } from "./room/Overrule";
import { People } from "./room/People";
import { StandIn } from "./room/StandIn";
import { useTalk, useUnread } from "./room/Talk";
import type { Session, Shown } from "./session";
import type { Picking } from "./stage/Board";
import { TopBar } from "./TopBar";
import { Turn } from "./Turn";

/** On a phone the prompt is a tab of its own. On a wide screen it stays beside the others. */
export const [PLAY, LOG, PEOPLE] = ["Play", "Log", "People"];

export interface TableProps {
  session: Session;
  shown: Shown & { screen: Screen; view: View };
  plugin: Plugin;
  rules: Rule[];
}

/** What a table has with or without a board. `overruling` is its name for that tab. */
export function useShell(props: TableProps, overruling: string) {
  const { screen, view, beat, busy } = props.shown;
  const { teams, seat } = screen;
  const { answer, preview, hint, command } = props.session;
  const [prompt, line] = [busy ? null : screen.prompt, beat?.line ?? null];
  const play: PlayProps = { view, teams, seat, prompt, line, answer, preview, hint, command };
  const team = teams.find(({ seats }) => seats.includes(seat ?? ""))?.name;

  const [tab, setTab] = useState(PLAY);
  const [resultsOpen, setResultsOpen] = useState(true);
  const heard = useTalk(screen, props.shown);
  const hasNews = useUnread(screen, heard, tab === PEOPLE);
  return {
    ...props,
    play,
    team,
    hand: view.sides.find((side) => side.team === team)?.cards ?? [],
    mover: (beat && actingSeat(screen, view)) || screen.table.waiting_for,
    gamePanels: (props.plugin.panels ?? []).map(({ title }) => title),
    overruling,
    tab,
    setTab,
    heard,
    unread: { [PEOPLE]: hasNews, [PLAY]: !!prompt && tab !== PLAY },
    resultsOpen,
    setResultsOpen,
  };
}

interface Part {
  shell: ReturnType<typeof useShell>;
}

/** While lines play, the move is the active unit's, whoever will be asked afterwards. */
function actingSeat({ teams, table }: Screen, view: View) {
  const team = view.scene?.tokens.find(({ active }) => active)?.team;
  const seats = teams.find(({ name }) => name === team)?.seats ?? [];
  return seats.find((seat) => seat === table.waiting_for) ?? seats[0];
}

export function Shell({
  shell,
  className = "",
  rewind,
  children,
}: Part & { className?: string; rewind?: () => void; children: ReactNode }) {
  const { session, rules } = shell;
  const { screen, view, busy } = shell.shown;
  return (
    <div
      className={`table ${className}`}
      style={shell.plugin.theme}
      data-state={busy ? "busy" : screen.next}
      data-revision={screen.revision}
      data-seat={screen.seat}
      data-open={shell.tab}
    >
      <TopBar
        screen={screen}
        view={view}
        session={session}
        rules={rules}
        mover={shell.mover}
        canUndo={screen.can_ask_to_undo && !busy}
        overrule={() => shell.setTab(shell.overruling)}
        rewind={rewind}
      />
      {children}
      <Recap lines={shell.shown.recap} rules={rules} close={session.closeRecap} />
      {screen.ending && !busy && shell.resultsOpen && (
        <EndScreen
          screen={screen}
          ending={screen.ending}
          onClose={() => shell.setResultsOpen(false)}
        />
      )}
    </div>
  );
}

/** `question` draws any prompt but a request for real dice. */
export function Asked({
  shell: { shown, session, play, mover, setResultsOpen },
  question,
  children,
}: Part & { question: (prompt: Prompt) => ReactNode; children?: ReactNode }) {
  const { prompt, view, answer } = play;
  return (
    <Turn screen={shown.screen} view={view} prompt={prompt} mover={mover}>
      {prompt?.dice ? (
        <RealDice prompt={prompt} dice={prompt.dice} answer={answer} />
      ) : (
        prompt && question(prompt)
      )}
      {children}
      {shown.screen.ending && (
        <button type="button" className="primary" onClick={() => setResultsOpen(true)}>
          Show the results
        </button>
      )}
      <StandIn screen={shown.screen} session={session} />
    </Turn>
  );
}

export function Tabs({ shell: { tab, setTab, unread }, names }: Part & { names: string[] }) {
  return (
    <nav className="tabs" aria-label="Panels">
      {names.map((name) => (
        <button
          key={name}
          type="button"
          className={unread[name] ? "unread" : ""}
          data-tab={name}
          aria-pressed={name === tab}
          onClick={() => setTab(name)}
        >
          {name}
        </button>
      ))}
    </nav>
  );
}

/** What the open tab holds, or else the log. */
export function Pane({ shell, pick = () => {} }: Part & { pick?: (picking: Picking) => void }) {
  const { session, tab } = shell;
  const { screen, log } = shell.shown;
  const Panel = shell.plugin.panels?.find(({ title }) => title === tab)?.Panel;
  if (Panel) return <Panel {...shell.play} />;
  if (tab === PEOPLE) return <People screen={screen} session={session} heard={shell.heard} />;
  if (tab === shell.overruling) return <Overrule screen={screen} session={session} pick={pick} />;
  return <Log lines={log} rules={shell.rules} />;
}
