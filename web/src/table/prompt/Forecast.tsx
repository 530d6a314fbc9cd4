import type { Outcome, Preview } from "../../api/types";
import { Stats, Sums } from "../../ui/figures";

const MOST_LABELS = 7;

/** What an answer would do. */
export function Forecast({ preview }: { preview: Preview }) {
  return (
    <div className="forecast">
      <Stats stats={preview.stats} />
      {preview.outcomes.length > 1 && <Histogram outcomes={preview.outcomes} />}
      <Sums sums={preview.sums} />
      {preview.notes.map((note) => (
        <p key={note} className="note">
          {note}
        </p>
      ))}
    </div>
  );
}

export const hasForecast = (preview?: Preview | null): preview is Preview =>
  !!preview &&
  [preview.stats, preview.outcomes, preview.sums, preview.notes].some((list) => list.length);

const percent = (chance: number) =>
  chance < 0.01 ? "<1%" : chance > 0.99 ? ">99%" : `${Math.round(chance * 100)}%`;

function Histogram({ outcomes }: { outcomes: Outcome[] }) {
  const tallest = Math.max(...outcomes.map(({ chance }) => chance));
  const every = Math.ceil(outcomes.length / MOST_LABELS);
  const words = outcomes.map(({ damage, chance }) => `${damage} damage: ${percent(chance)}`);
  return (
    <div className="histogram" role="img" aria-label={words.join("; ")}>
      {outcomes.map(({ damage, chance }, index) => (
        <span key={damage} title={words[index]}>
          <small>{index % every === 0 && percent(chance)}</small>
          <i
            className={damage ? "" : "none"}
            style={{ height: `${(chance / tallest) * 34 + 1}px` }}
          />
          <small>{index % every === 0 && damage.toLocaleString()}</small>
        </span>
      ))}
    </div>
  );
}
