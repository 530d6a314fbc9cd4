import type { Area, Scene, Spot } from "../api/types";
import { distance, edgesOf, polygons, rounded, wrap } from "./geometry";

/** How a kind of board is laid out for drawing and pointing. What is legal is the server's. */
export interface Layout {
  /** The size of a tree, a boulder or a step of the keyboard cursor. */
  grain: number;
  /** Degrees between facings, and the first of them. */
  turn: { step: number; first: number };
  snap: (spot: Spot) => Spot;
  /** One step of the keyboard cursor. */
  step: (spot: Spot, across: number, down: number) => Spot;
  /** What the ruler reads. */
  measure: (a: Spot, b: Spot) => number;
  /** A cell's corners about its centre, clockwise; none on the open table. */
  corners: Spot[];
}

const ROW = Math.sqrt(3) / 2;
const rowOf = ([, y]: Spot) => Math.round(y / ROW - 2 / 3);
const hexIn = (row: number, x: number): Spot => {
  const shift = (row & 1) / 2;
  return [Math.floor(x - shift) + 0.5 + shift, rounded((row + 2 / 3) * ROW)];
};

export const LAYOUTS: Record<Scene["board"], Layout> = {
  open: {
    grain: 1,
    turn: { step: 15, first: 0 },
    snap: ([x, y]) => [Math.round(x * 20) / 20, Math.round(y * 20) / 20],
    step: ([x, y], across, down) => [x + across / 2, y + down / 2],
    measure: distance,
    corners: [],
  },
  squares: {
    grain: 0.5,
    turn: { step: 45, first: 0 },
    snap: ([x, y]) => [Math.floor(x) + 0.5, Math.floor(y) + 0.5],
    step: ([x, y], across, down) => [x + across, y + down],
    measure: (a, b) => Math.abs(b[0] - a[0]) + Math.abs(b[1] - a[1]),
    corners: [
      [-0.5, -0.5],
      [0.5, -0.5],
      [0.5, 0.5],
      [-0.5, 0.5],
    ],
  },
  hexes: {
    grain: 0.5,
    turn: { step: 60, first: 30 },
    snap(spot) {
      const row = Math.floor(spot[1] / ROW - 2 / 3);
      const [above, below] = [hexIn(row, spot[0]), hexIn(row + 1, spot[0])];
      return distance(above, spot) <= distance(below, spot) ? above : below;
    },
    step(spot, across, down) {
      const [from, to] = [rowOf(spot), rowOf(spot) + down];
      return hexIn(to, spot[0] + across + ((to & 1) - (from & 1)) / 2);
    },
    measure(a, b) {
      const rows = Math.abs(rowOf(b) - rowOf(a));
      return rows + Math.max(0, Math.round(Math.abs(b[0] - a[0]) - rows / 2));
    },
    corners: [
      [0, (-2 * ROW) / 3],
      [0.5, -ROW / 3],
      [0.5, ROW / 3],
      [0, (2 * ROW) / 3],
      [-0.5, ROW / 3],
      [-0.5, -ROW / 3],
    ],
  },
};

export function snapFacing({ corners, turn }: Layout, degrees: number) {
  if (!corners.length) return wrap(degrees);
  return wrap(Math.round((degrees - turn.first) / turn.step) * turn.step + turn.first);
}

export const cellAt = (layout: Layout, [x, y]: Spot) =>
  layout.corners.map(([dx, dy]): Spot => [x + dx, y + dy]);

export function cellsOf({
  board,
  width,
  height,
}: Pick<Scene, "board" | "width" | "height">): Spot[] {
  if (board === "open") return [];
  const columns = Math.floor(width);
  const rows = Math.round(board === "hexes" ? height / ROW - 1 / 3 : height);
  return Array.from({ length: columns * rows }, (_, index) => {
    const [x, row] = [(index % columns) + 0.5, Math.floor(index / columns)];
    return board === "hexes" ? hexIn(row, x) : [x, row + 0.5];
  });
}

const traced = new WeakMap<Area, Spot[][]>();

/** An area's outline, to fill by the even-odd rule. */
export function ringsOf(layout: Layout, area: Area): Spot[][] {
  if (area.rings.length || !layout.corners.length) return area.rings;
  const rings = traced.get(area) ?? trace(layout, area);
  traced.set(area, rings);
  return rings;
}

/** Joins up the sides that no two cells share. */
function trace(layout: Layout, area: Area) {
  const name = ([x, y]: Spot) =>
    `${Math.round(x * 2)},${Math.round(y / Math.abs(layout.corners[1]?.[1] ?? 1))}`;
  const sides = new Map<string, [Spot, Spot]>();
  for (const cell of area.cells) {
    for (const [a, b] of edgesOf(cellAt(layout, cell.spot))) {
      if (!sides.delete(`${name(b)} ${name(a)}`)) sides.set(`${name(a)} ${name(b)}`, [a, b]);
    }
  }
  const onward = new Map<string, Spot[]>();
  for (const [a, b] of sides.values()) onward.set(name(a), [...(onward.get(name(a)) ?? []), b]);
  const rings: Spot[][] = [];
  for (const ways of onward.values()) {
    const ring: Spot[] = [];
    for (let next = ways.pop(); next; next = onward.get(name(next))?.pop()) ring.push(next);
    if (ring.length) rings.push(ring);
  }
  return rings;
}

export const outlineOf = (layout: Layout, area: Area) => polygons(ringsOf(layout, area));
