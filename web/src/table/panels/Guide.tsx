import { useState } from "react";
import type { Line, Prompt, Tip } from "../../api/types";
import { useRemembered } from "../../ui/preferences";

interface Props {
  table: string;
  tips: Tip[];
  prompt: Prompt | null;
  log: Line[];
}

/**
 * One tip at a time: the goal, then the one for this question, else one for a rule that came up.
 * A tip is done with once its question has been answered.
 */
export function Guide({ table, tips, prompt, log }: Props) {
  const [read, setRead] = useRemembered(`guide.${table}`, "");
  const unread = tips.filter((_, index) => !read.split(",").includes(`${index}`));
  const tip =
    prompt &&
    (unread.find(({ when }) => when === "start") ??
      unread.find(({ when }) => when === prompt.kind) ??
      unread.find(({ when }) => log.some(({ rule }) => rule === when)));
  const place = tip ? tips.indexOf(tip) : undefined;
  const [showing, setShowing] = useState<number>();
  if (place !== showing) {
    setShowing(place);
    if (!prompt) setRead(`${read},${showing}`);
  }
  return (
    tip && (
      <aside className="tip" aria-label="Guide">
        <header>
          <h3>{tip.title}</h3>
          <button type="button" className="quiet" onClick={() => setRead([...tips.keys()].join())}>
            No more tips
          </button>
          <button type="button" onClick={() => setRead(`${read},${place}`)}>
            Got it
          </button>
        </header>
        <p>{tip.text}</p>
      </aside>
    )
  );
}
