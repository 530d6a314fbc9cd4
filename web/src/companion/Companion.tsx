import { useState } from "react";
import type { Line, Rule, Screen, View } from "../api/types";
import { useTeam } from "../art/livery";
import type { PlayProps, Plugin } from "../games/plugin";
import { EndScreen } from "../table/panels/EndScreen";
import { Log } from "../table/panels/Log";
import { Hand } from "../table/panels/Sides";
import { RecordSheet } from "../table/panels/Units";
import { Question } from "../table/prompt/Question";
import { RealDice } from "../table/prompt/RealDice";
import { Notice, Recap } from "../table/room/Notices";
import { Overrule } from "../table/room/Overrule";
import { People } from "../table/room/People";
import { useTalk } from "../table/room/Talk";
import type { Session, Shown } from "../table/session";
import { TopBar } from "../table/TopBar";
import { Turn } from "../table/Turn";
import { useAim } from "../table/useAim";
import { Dialog } from "../ui/Dialog";
import { Pools } from "../ui/Dice";
import { Forces } from "./Forces";
import { REPORT, Report } from "./Report";
import { Rewind } from "./Rewind";
import "./companion.css";

const [PLAY, LOG, CORRECT, PEOPLE] = ["Play", "Log", "Correct", "People"];
const LATEST = 3;

interface Props {
  session: Session;
  shown: Shown & { screen: Screen; view: View };
  plugin: Plugin;
  rules: Rule[];
}

/** A table with no board: the record sheets, what has just happened, and what is asked. */
export default function Companion({ session, shown, plugin, rules }: Props) {
  const { screen, view, log, beat, busy } = shown;
  const { teams, seat, ending } = screen;
  const prompt = busy ? null : screen.prompt;
  const report = prompt?.offer.tools.find((tool) => tool.do === REPORT);
  const { answer, preview, hint, command } = session;
  const line = beat?.line ?? null;
  const play: PlayProps = { view, teams, seat, prompt, line, answer, preview, hint, command };
  const aim = useAim(report ? { ...play, prompt: null } : play);
  const heard = useTalk(screen, shown);

  const [tab, setTab] = useState(PLAY);
  const [inspected, setInspected] = useState<string>();
  const [rewinding, setRewinding] = useState(false);
  const [resultsClosed, setResultsClosed] = useState(false);
  const sheet = view.sheets.find(({ id }) => id === inspected);
  const acting = view.sheets.find(({ id }) => id === (screen.prompt?.token || view.acting[0]));
  const Panel = plugin.panels?.find(({ title }) => title === tab)?.Panel;
  const tabs = [PLAY, LOG, ...(plugin.panels ?? []).map(({ title }) => title), CORRECT, PEOPLE];
  const team = teams.find(({ seats }) => seats.includes(seat ?? ""))?.name;
  const mover = screen.table.waiting_for;
  const correct = () => setTab(CORRECT);

  return (
    <div
      className="table companion"
      style={plugin.theme}
      data-state={busy ? "busy" : screen.next}
      data-revision={screen.revision}
      data-seat={seat}
      data-open={tab}
    >
      <TopBar
        screen={screen}
        view={view}
        session={session}
        rules={rules}
        mover={mover}
        canUndo={screen.can_ask_to_undo && !busy}
        overrule={correct}
        rewind={() => setRewinding(true)}
      />
      <main className="companion-play">
        <div className="companion-sheets">
          <Forces view={view} first={team} inspect={setInspected} />
          <Hand cards={view.sides.find((side) => side.team === team)?.cards ?? []} aim={aim} />
          {acting && <RecordSheet sheet={acting} />}
        </div>
        <div className="companion-asked">
          <Latest log={log} open={() => setTab(LOG)} />
          <Turn screen={screen} view={view} prompt={prompt} mover={mover}>
            {prompt &&
              (prompt.dice ? (
                <RealDice prompt={prompt} dice={prompt.dice} answer={answer} />
              ) : report ? (
                <Report key={screen.revision} prompt={prompt} tool={report} play={play} />
              ) : (
                <Question prompt={prompt} play={play} aim={aim} plugin={plugin} hintless />
              ))}
            {ending && (
              <button type="button" className="primary" onClick={() => setResultsClosed(false)}>
                Show the results
              </button>
            )}
          </Turn>
        </div>
      </main>
      <div className="companion-pane">
        {Panel ? (
          <Panel {...play} />
        ) : tab === PEOPLE ? (
          <People screen={screen} session={session} heard={heard} />
        ) : tab === CORRECT ? (
          <Overrule screen={screen} session={session} pick={() => {}} />
        ) : (
          <Log lines={log} rules={rules} />
        )}
      </div>
      <nav className="tabs" aria-label="Panels">
        {tabs.map((name) => (
          <button
            key={name}
            type="button"
            className={name === PLAY && prompt && tab !== PLAY ? "unread" : ""}
            data-tab={name}
            aria-pressed={name === tab}
            onClick={() => setTab(name)}
          >
            {name}
          </button>
        ))}
      </nav>
      <Notice screen={screen} session={session} shown={shown} />
      {sheet && (
        <Dialog title="Record sheet" onClose={() => setInspected(undefined)}>
          <RecordSheet sheet={sheet} />
        </Dialog>
      )}
      {rewinding && (
        <Rewind screen={screen} session={session} onClose={() => setRewinding(false)} />
      )}
      <Recap screen={screen} rules={rules} />
      {ending && !busy && !resultsClosed && (
        <EndScreen screen={screen} ending={ending} onClose={() => setResultsClosed(true)} />
      )}
    </div>
  );
}

function Latest({ log, open }: { log: Line[]; open: () => void }) {
  const lines = log.filter((line) => line.weight !== "detail" || line.pools.length).slice(-LATEST);
  return (
    lines.length > 0 && (
      <button type="button" className="companion-latest" title="Open the log" onClick={open}>
        {lines.map((line, index) => (
          <Told key={index} line={line} />
        ))}
      </button>
    )
  );
}

function Told({ line }: { line: Line }) {
  return (
    <span className={`${useTeam(line.seat).className}${line.damage ? " hurt" : ""}`}>
      {line.text}
      {line.pools.length > 0 && <Pools pools={line.pools} />}
    </span>
  );
}
