import type { Scene } from "../api/types";

const RADIUS_IN_PIXELS = 20;
const CROWD = 20;

/**
 * Seen from afar, a small base on the open table is a speck. This gives the radius to draw it at,
 * which comes down to the true one as the camera closes in. A crowd is hardly enlarged at all.
 */
export function legibleRadius(scene: Scene, pixelsPerUnit: number, radius: number) {
  if (scene.board !== "open") return radius;
  const most = radius * (scene.tokens.length > CROWD ? 1.3 : 2.6);
  const wanted = Math.hypot(RADIUS_IN_PIXELS / pixelsPerUnit, radius * 0.5);
  return Math.max(radius, Math.min(most, wanted));
}

export const legible = (scene: Scene, pixelsPerUnit: number): Scene => ({
  ...scene,
  tokens: scene.tokens.map((token) => ({
    ...token,
    radius: legibleRadius(scene, pixelsPerUnit, token.radius),
  })),
});
