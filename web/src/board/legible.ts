import type { Scene } from "../api/types";
import { clamp, distance } from "./geometry";

const CROWD = 20;
const SQUEEZE = 1.35;

/**
 * Seen from afar, a small base is a speck. This gives the radius to draw it at, which comes down to
 * the true one as the camera closes in. All bases grow by the same length, so that sizes still
 * differ, and a crowd hardly grows at all.
 */
export function legibleRadius(scene: Scene, pixelsPerUnit: number, radius: number) {
  // On cells a figure must stop short of the next cell's centre, where a click is aimed.
  const [pixels, growth] = scene.board === "open" ? [19, 1.6] : [14, 0.9];
  const smallest = Math.min(radius, ...scene.tokens.map((token) => token.radius));
  const most = smallest * (scene.tokens.length > CROWD ? 0.3 : growth);
  return radius + clamp(pixels / pixelsPerUnit - smallest, 0, most);
}

/** A figure grows no farther than half-way to its neighbour, so that neither hides the other. */
export const legible = (scene: Scene, pixelsPerUnit: number): Scene => ({
  ...scene,
  tokens: scene.tokens.map((token) => {
    const gaps = scene.tokens
      .filter((other) => other !== token)
      .map((other) => distance(token.spot, other.spot) - token.radius - other.radius);
    const roomy = token.radius * SQUEEZE + Math.max(Math.min(...gaps), 0) / 2;
    return { ...token, radius: Math.min(legibleRadius(scene, pixelsPerUnit, token.radius), roomy) };
  }),
});
