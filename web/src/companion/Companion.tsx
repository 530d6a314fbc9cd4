import { useState } from "react";
import type { Line, Prompt } from "../api/types";
import { useTeam } from "../art/livery";
import { Hand } from "../table/panels/Sides";
import { RecordSheet } from "../table/panels/Units";
import { Question } from "../table/prompt/Question";
import { Notice } from "../table/room/Notices";
import {
  Asked,
  LOG,
  Pane,
  PEOPLE,
  PLAY,
  Shell,
  type TableProps,
  Tabs,
  useShell,
} from "../table/Shell";
import { useAim } from "../table/useAim";
import { Dialog } from "../ui/Dialog";
import { Pools } from "../ui/Dice";
import { Scroller } from "../ui/Scroller";
import { Forces } from "./Forces";
import { REPORT, Report } from "./Report";
import { Rewind } from "./Rewind";
import "./companion.css";

const CORRECT = "Correct";
const LATEST = 3;

/** A table with no board: the record sheets, what has just happened, and what is asked. */
export default function Companion(props: TableProps) {
  const { session, shown, plugin } = props;
  const { screen, view, log } = shown;
  const shell = useShell(props, CORRECT);
  const { play } = shell;
  const report = play.prompt?.offer.tools.find((tool) => tool.do === REPORT);
  const aim = useAim(report ? { ...play, prompt: null } : play);

  const [inspected, setInspected] = useState<string>();
  const [rewinding, setRewinding] = useState(false);
  const sheet = view.sheets.find(({ id }) => id === inspected);
  const acting = view.sheets.find(({ id }) => id === (screen.prompt?.token || view.acting[0]));
  const question = (prompt: Prompt) =>
    report ? (
      <Report key={screen.revision} prompt={prompt} tool={report} play={play} />
    ) : (
      <Question prompt={prompt} play={play} aim={aim} plugin={plugin} hintless />
    );
  return (
    <Shell shell={shell} className="companion" rewind={() => setRewinding(true)}>
      <main className="companion-play">
        <div className="companion-sheets">
          <Forces view={view} first={shell.team} inspect={setInspected} />
          <Hand cards={shell.hand} aim={aim} />
          {acting && <RecordSheet sheet={acting} />}
        </div>
        <div className="companion-asked">
          <Latest log={log} open={() => shell.setTab(LOG)} />
          <Asked shell={shell} question={question} />
        </div>
      </main>
      <Scroller className="companion-pane" aria-label="Open panel">
        <Pane shell={shell} />
      </Scroller>
      <Tabs shell={shell} names={[PLAY, LOG, ...shell.gamePanels, CORRECT, PEOPLE]} />
      <Notice screen={screen} session={session} shown={shown} />
      {sheet && (
        <Dialog title="Record sheet" onClose={() => setInspected(undefined)}>
          <RecordSheet sheet={sheet} />
        </Dialog>
      )}
      {rewinding && (
        <Rewind screen={screen} session={session} onClose={() => setRewinding(false)} />
      )}
    </Shell>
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
