import type { Preview } from "../../api/types";
import { Stats, Sums } from "../../ui/figures";
import { Histogram } from "./Histogram";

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
