import type { Line, View } from "../../api/types";
import { useTeam } from "../../art/livery";
import { Pools } from "../../ui/Dice";
import type { Beat } from "../session";

/** The line being played, with its dice. The log is what a screen reader hears. */
export function Caption({ beat: { line }, view, log }: { beat: Beat; view: View; log: Line[] }) {
  const place = actionIsLow(view, log) ? "high" : "";
  return (
    <div
      className={`caption ${place} ${line.weight} ${useTeam(line.seat).className}`}
      aria-hidden="true"
    >
      <Pools pools={line.pools} />
      <p>{line.text}</p>
    </div>
  );
}

/** Whether the unit last shot at or moved stands where a caption at the foot would hide it. */
function actionIsLow({ scene }: View, log: Line[]) {
  const cue = log.findLast(({ cue }) => cue?.kind === "shot" || cue?.kind === "move")?.cue;
  const token = scene?.tokens.find(({ id }) => id === (cue?.target || cue?.token));
  return !!scene && !!token && token.spot[1] > scene.height * 0.6;
}
