import type { Scene } from "../api/types";
import { clamp } from "./geometry";

const CROWD = 20;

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

export const legible = (scene: Scene, pixelsPerUnit: number): Scene => ({
  ...scene,
  tokens: scene.tokens.map((token) => ({
    ...token,
    radius: legibleRadius(scene, pixelsPerUnit, token.radius),
  })),
});
