import type { Line, View } from "../api/types";
import { movesOf } from "../board/Effects";
import { recall } from "../ui/preferences";

export const SPEED = "speed";
export const USUAL_SPEED = "normal";
export const SPEEDS = new Map([
  ["slow", 1.8],
  [USUAL_SPEED, 1],
  ["fast", 0.4],
  ["instant", 0],
]);

/** How long a line holds the screen, at the speed the player has set. */
export function millisecondsFor(line: Line) {
  const shown = line.pools.length
    ? 1300
    : line.cue || line.damage
      ? 750
      : line.weight === "detail"
        ? 90
        : 380;
  return shown * (SPEEDS.get(recall(SPEED) ?? "") ?? 1);
}

/** A frame's view comes after all its lines, so until then a moved token is carried by its cue. */
export function moved(view: View, { cue }: Line): View {
  const moves = movesOf(cue);
  if (!view.scene || !moves.length) return view;
  const tokens = view.scene.tokens.map((token) => {
    const spot = moves.find((move) => move.token === token.id)?.path.at(-1);
    return spot ? { ...token, spot } : token;
  });
  return { ...view, scene: { ...view.scene, tokens } };
}
