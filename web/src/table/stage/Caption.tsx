import { useTeam } from "../../art/livery";
import { Pools } from "../../ui/Dice";
import type { Beat } from "../session";

/** The line being played, with its dice. The log is what a screen reader hears. */
export function Caption({ beat: { line } }: { beat: Beat }) {
  return (
    <div className={`caption ${line.weight} ${useTeam(line.seat).className}`} aria-hidden="true">
      <Pools pools={line.pools} />
      <p>{line.text}</p>
    </div>
  );
}
