import type { Spot } from "../api/types";
import { boundsOf, contains, polygons, towards } from "./geometry";

export type Chance = () => number;

const MOST_SPECKS = 900;

/** The same numbers from 0 to 1 for the same name, so that scenery never shifts. */
export function chanceFor(name: string): Chance {
  let state = [...name].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), 7);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32;
  };
}

/** Spots about `gap` apart, each at least `margin` inside the rings. */
export function scatter(rings: Spot[][], chance: Chance, gap: number, margin = 0, jitter = 0.7) {
  const { left, top, width, height } = boundsOf(rings.flat());
  const apart = Math.max(gap, Math.sqrt((width * height) / MOST_SPECKS));
  const columns = Math.max(1, Math.round(width / apart));
  const rows = Math.max(1, Math.round(height / apart));
  const stray = () => 0.5 + (chance() - 0.5) * jitter;
  return Array.from(
    { length: columns * rows },
    (_, index): Spot => [
      left + (((index % columns) + stray()) * width) / columns,
      top + ((Math.floor(index / columns) + stray()) * height) / rows,
    ],
  ).filter((spot) => [0, 90, 180, 270].every((way) => contains(rings, towards(spot, way, margin))));
}

export function shard(centre: Spot, size: number, chance: Chance, corners = 5) {
  const start = chance() * 360;
  const corner = (_: unknown, index: number) =>
    towards(centre, start + (index * 360) / corners, size * (0.55 + chance() * 0.6));
  return polygons([Array.from({ length: corners }, corner)]);
}
