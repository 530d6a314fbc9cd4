import { useEffect, useRef, useState } from "react";
import type { Line, Prompt, Screen, Tip, View } from "../../api/types";
import { Emblem, Portrait } from "../../art/Figure";
import { useTeam } from "../../art/livery";
import type { Plugin } from "../../games/plugin";
import { Dialog } from "../../ui/Dialog";
import { useRemembered } from "../../ui/preferences";
import { useKeys } from "../../ui/useKeys";
import { isSpatial } from "../aim";
import { briefingOf, endBriefing, isBriefing, readTipsKey } from "../briefing";
import "./guide.css";

const JUST_NOW = 4;

/**
 * After the briefing, one tip at a time: the one for this question, else one for a rule that came up.
 * A tip is done with once its question has been answered.
 */
export function useGuide({ table, guide: tips }: Screen, prompt: Prompt | null, log: Line[]) {
  const [read, setRead] = useRemembered(readTipsKey(table.id), "");
  const markRead = (some: Tip[]) => setRead([read, ...some.map((it) => tips.indexOf(it))].join());
  const unread = tips.filter((_, index) => !read.split(",").includes(`${index}`));
  const briefing = briefingOf(table.id) && tips.filter(isBriefing);
  // Catching up on older rules waits for a move, and does not break into a reaction.
  const lines = prompt?.offer.tools.some(isSpatial) ? log : log.slice(-JUST_NOW);
  const tip =
    prompt && !briefing
      ? (unread.find(({ when }) => when === prompt.kind) ??
        unread.find(({ when }) => lines.some(({ rule }) => rule === when)))
      : undefined;
  const place = tip && tips.indexOf(tip);
  const [showing, setShowing] = useState<number>();
  if (place !== showing) {
    setShowing(place);
    if (!prompt) setRead(`${read},${showing}`);
  }
  return {
    tip,
    briefing,
    next: () => tip && markRead([tip]),
    stop: () => markRead(unread),
    begin() {
      endBriefing(table.id);
      markRead(briefing ?? []);
    },
  };
}

interface Props {
  guide: ReturnType<typeof useGuide>;
}

export function Guide({ guide: { tip, next, stop } }: Props) {
  useKeys({ t: tip && next });
  return (
    tip && (
      <aside className="tip" aria-label="Guide">
        <header>
          <h3>{tip.title}</h3>
          <button type="button" className="quiet" onClick={stop}>
            No more tips
          </button>
          <button type="button" title="T" onClick={next}>
            Got it
          </button>
        </header>
        <p>{tip.text}</p>
      </aside>
    )
  );
}

export function Briefing({
  guide: { briefing, begin },
  screen,
  view,
  team,
  plugin: { Picture },
}: Props & { screen: Screen; view: View; team?: string; plugin: Plugin }) {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus(), []);
  return (
    <Dialog title={screen.table.title} className="briefing" onClose={begin}>
      {Picture ? (
        <div className="picture">
          <Picture view={view} />
        </div>
      ) : (
        <div className="opponents">
          {screen.teams.map(({ name }) => (
            <Force key={name} team={name} view={view} isMine={name === team} />
          ))}
        </div>
      )}
      {briefing?.map(({ title, text }) => (
        <section key={title}>
          <h3>{title}</h3>
          <p>{text}</p>
        </section>
      ))}
      <p className="note">
        Tips explain the rest as it comes up. Whenever you are unsure, Hint shows a good choice.
      </p>
      <button ref={button} type="button" className="primary" onClick={begin}>
        Begin
      </button>
    </Dialog>
  );
}

function Force({ team, view, isMine }: { team: string; view: View; isMine: boolean }) {
  return (
    <section className={useTeam(team).className}>
      <div>
        {view.sheets.map(
          (sheet) => sheet.team === team && <Portrait key={sheet.id} art={sheet.art} team={team} />,
        )}
      </div>
      <b>
        <Emblem team={team} /> {isMine ? `You are ${team}` : team}
      </b>
    </section>
  );
}
