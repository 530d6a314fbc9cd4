import type { Spot } from "../../api/types";
import { between, clamp, contains, distance } from "../../board/geometry";
import { LAYOUTS } from "../../board/layout";
import {
  altered,
  brushOf,
  type Chart,
  cellKey,
  everyCell,
  type Footprint,
  halfTurned,
  type Mark,
  outlinesOf,
  type Plot,
  type Sheet,
} from "./chart";

export type ToolName =
  "select" | "rectangle" | "circle" | "outline" | "line" | "paint" | "raise" | "mark";

/** What the next stroke will do. `width` is a line's, or how many cells a brush reaches. */
export interface Hand {
  tool: ToolName;
  brush: string;
  height: number;
  width: number;
  mark: string;
  bothSides: boolean;
}

/** The spots that the pointer has passed through since it was pressed. */
export type Stroke = [Spot, ...Spot[]];

const A_TAP = 0.6;
const STAMP = 4;

const endOf = (stroke: Stroke) => stroke.at(-1) ?? stroke[0];
const halves = ([x, y]: Spot): Spot => [Math.round(x * 2) / 2, Math.round(y * 2) / 2];

/** The shape that a stroke draws. A tap stamps one of a handy size. */
export function shapeOf(stroke: Stroke, { tool, width }: Hand, { surface }: Sheet): Footprint {
  const [start, end] = [halves(stroke[0]), halves(endOf(stroke))];
  const isTap = stroke.every((spot) => distance(spot, stroke[0]) < A_TAP);
  if (tool === "line")
    return { polygon: stroke.map(LAYOUTS[surface.board].snap), thickness: width };
  if (tool === "outline" && !isTap) return { polygon: stroke };
  if (tool !== "rectangle") {
    const radius = isTap ? STAMP / 2 : Math.max(1, Math.round(distance(start, end) * 2)) / 2;
    return { circle: { centre: start, radius } };
  }
  const side = (axis: 0 | 1) => (isTap ? STAMP : Math.max(0.5, Math.abs(end[axis] - start[axis])));
  return { rectangle: { centre: between(start, end, 0.5), width: side(0), height: side(1) } };
}

/** Every cell that a stroke has touched, even where the pointer skipped some. */
export function cellsUnder(stroke: Stroke, hand: Hand, { surface, chart }: Sheet): Spot[] {
  const layout = LAYOUTS[surface.board];
  const passed = stroke.flatMap((to, index) => {
    const from = stroke[index - 1] ?? to;
    const steps = Math.ceil(distance(from, to) * 2) + 1;
    return Array.from({ length: steps }, (_, step) => between(to, from, step / steps)).reverse();
  });
  const centres = [...new Map(passed.map(layout.snap).map((it) => [cellKey(it), it])).values()];
  if (hand.tool !== "mark" && hand.bothSides) {
    // Half a turn maps hexes onto hexes only if the rows are even.
    const twin = (spot: Spot): Spot => {
      const [x, y] = halfTurned(spot, surface);
      return layout.snap([chart.height % 2 ? spot[0] : x, y]);
    };
    centres.push(...centres.map(twin));
  }
  const reach = hand.tool === "mark" ? 1 : hand.width;
  return everyCell(surface).filter((cell) =>
    centres.some((centre) => layout.measure(centre, cell) < reach),
  );
}

/** The topmost piece at a spot, and whether it is the twin that lies there. */
export function pieceAt(spot: Spot, sheet: Sheet) {
  const hits = sheet.chart.pieces.flatMap((piece, index) => {
    const side = outlinesOf(piece, sheet).findIndex((corners) => contains([corners], spot));
    return side < 0 ? [] : [{ piece, index, isTwin: side > 0 }];
  });
  return hits.toSorted((a, b) => a.piece.height - b.piece.height).at(-1);
}

/** The piece under a stroke's start, as it would lie at the stroke's end. */
export function dragged(stroke: Stroke, sheet: Sheet) {
  const [[x, y], [toX, toY]] = [stroke[0], endOf(stroke)];
  const hit = pieceAt(stroke[0], sheet);
  if (!hit || distance(stroke[0], endOf(stroke)) < A_TAP / 2) return undefined;
  const by: Spot = hit.isTwin ? [x - toX, y - toY] : [toX - x, toY - y];
  return { index: hit.index, piece: { ...hit.piece, shape: altered(hit.piece.shape, { by }) } };
}

/** On cells, a stroke that starts on one of the mark's own rubs them out. */
export function remarked(mark: Mark, stroke: Stroke, hand: Hand, sheet: Sheet): Mark {
  const { chart, surface } = sheet;
  const whole = ([x, y]: Spot): Spot => [
    clamp(Math.round(x), 0, chart.width),
    clamp(Math.round(y), 0, chart.height),
  ];
  const placed = (spots: Spot[]) => ({ ...mark, spots, usual: false });
  if (mark.form === "spot") return placed([halves(endOf(stroke))]);
  if (mark.form === "box") return placed([whole(stroke[0]), whole(endOf(stroke))]);
  const { snap } = LAYOUTS[surface.board];
  const cells = cellsUnder(stroke, hand, sheet);
  const touched = new Set(cells.map(cellKey));
  const others = mark.spots.filter((spot) => !touched.has(cellKey(snap(spot))));
  const rubsOut = mark.spots.some((spot) => cellKey(snap(spot)) === cellKey(snap(stroke[0])));
  return placed(rubsOut ? others : [...others, ...cells].slice(-mark.most));
}

function painted(stroke: Stroke, hand: Hand, sheet: Sheet): Plot[] {
  const { snap } = LAYOUTS[sheet.surface.board];
  const plots = new Map(sheet.chart.plots.map((plot) => [cellKey(snap(plot.spot)), plot]));
  const change = hand.tool === "raise" ? { level: hand.height } : { brush: hand.brush };
  for (const spot of cellsUnder(stroke, hand, sheet))
    plots.set(cellKey(spot), { spot, brush: "", level: 0, ...plots.get(cellKey(spot)), ...change });
  return [...plots.values()].filter(({ brush, level }) => brush || level);
}

/** The chart after a stroke, or nothing if the stroke changes nothing. */
export function applied(stroke: Stroke, hand: Hand, sheet: Sheet): Chart | undefined {
  const { chart, palette } = sheet;
  if (hand.tool === "mark") {
    const redo = (mark: Mark) =>
      mark.id === hand.mark ? remarked(mark, stroke, hand, sheet) : mark;
    return { ...chart, marks: chart.marks.map(redo) };
  }
  if (hand.tool === "select") {
    const moved = dragged(stroke, sheet);
    return moved && { ...chart, pieces: chart.pieces.with(moved.index, moved.piece) };
  }
  if (palette.painted) return { ...chart, plots: painted(stroke, hand, sheet) };
  const height = brushOf(palette, hand.brush)?.has_height ? hand.height : 0;
  const piece = { brush: hand.brush, shape: shapeOf(stroke, hand, sheet), height };
  return { ...chart, pieces: [...chart.pieces, piece] };
}
