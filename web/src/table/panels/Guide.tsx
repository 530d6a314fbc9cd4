import type { Line, Prompt, Tip } from "../../api/types";
import { useRemembered } from "../../ui/preferences";

interface Props {
  table: string;
  tips: Tip[];
  prompt: Prompt | null;
  log: Line[];
}

/** One tip at a time: the one for this question, else the first for a rule that has come up. */
export function Guide({ table, tips, prompt, log }: Props) {
  const [read, setRead] = useRemembered(`guide.${table}`, "");
  const unread = tips.filter((_, index) => !read.split(",").includes(`${index}`));
  const tip =
    prompt &&
    (unread.find(({ when }) => when === prompt.kind) ??
      unread.find(({ when }) => log.some(({ rule }) => rule === when)));
  return (
    tip && (
      <aside className="tip" aria-label="Guide">
        <h3>{tip.title}</h3>
        <p>{tip.text}</p>
        <div className="buttons">
          <button type="button" onClick={() => setRead(`${read},${tips.indexOf(tip)}`)}>
            Got it
          </button>
          <button type="button" className="quiet" onClick={() => setRead([...tips.keys()].join())}>
            No more tips
          </button>
        </div>
      </aside>
    )
  );
}
