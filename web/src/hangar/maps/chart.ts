import type { components } from "../../api/schema";
import type { Area, Scene, Spot, Terrain } from "../../api/types";
import { between, boundsOf, contains, rounded, towards } from "../../board/geometry";
import { cellsOf, LAYOUTS } from "../../board/layout";

type Schemas = components["schemas"];

export type Footprint = Schemas["Footprint"];
export type Piece = Required<Schemas["Piece"]>;
export type Plot = Required<Schemas["Plot"]>;
export type Mark = Required<Schemas["Mark"]>;
export type Brush = Schemas["Brush"];
export type Palette = Schemas["Palette"];
export type Surface = Schemas["Surface"];
export type Recipe = Schemas["Recipe"];
export type Chart = Required<Omit<Schemas["Chart"], "pieces" | "plots" | "marks">> & {
  pieces: Piece[];
  plots: Plot[];
  marks: Mark[];
};
export type Drawing = Omit<Schemas["Drawing"], "chart"> & { chart: Chart };

/** A chart on the board that it is being drawn for. */
export interface Sheet {
  chart: Chart;
  palette: Palette;
  surface: Surface;
}

export const SIDES = ["0", "1"].map((name) => ({ name, seats: [] }));

const blankScene = ({ board, size: [width, height] }: Surface, ground: string): Scene => ({
  board,
  width,
  height,
  unit: board === "open" ? "in" : board,
  ground,
  terrain: [],
  tokens: [],
  markers: [],
  zones: [],
});

export const everyCell = ({ board, size: [width, height] }: Surface) =>
  cellsOf({ board, width, height });

export const cellKey = ([x, y]: Spot) => `${Math.round(x * 2)},${Math.round(y * 3)}`;

export const cellArea = (spots: Spot[]): Area => ({
  rings: [],
  cells: spots.map((spot) => ({ spot, label: "" })),
});

function cornersOf({ polygon, rectangle, circle }: Footprint): Spot[] {
  if (circle)
    return Array.from({ length: 24 }, (_, step) =>
      towards(circle.centre, step * 15, circle.radius),
    );
  if (!rectangle) return polygon ?? [];
  const { centre, width, height, rotation = 0 } = rectangle;
  const corner = (across: number, up: number) =>
    towards(towards(centre, rotation + 90, (across * width) / 2), rotation, (up * height) / 2);
  return [corner(-1, 1), corner(1, 1), corner(1, -1), corner(-1, -1)];
}

const boxOf = ([a = [0, 0], b = a]: Spot[]): Spot[] => [a, [b[0], a[1]], b, [a[0], b[1]]];

export const halfTurned = ([x, y]: Spot, { size }: Surface): Spot => [size[0] - x, size[1] - y];

/** The ground under an outline: on cells, those whose centres it holds. */
function areaOf(corners: Spot[], surface: Surface): Area {
  if (surface.board === "open") return { rings: [corners], cells: [] };
  return cellArea(everyCell(surface).filter((cell) => contains([corners], cell)));
}

/** A piece's outline, and its twin's if the map is mirrored. */
export function outlinesOf({ shape }: Piece, { chart, surface }: Sheet) {
  const corners = cornersOf(shape);
  const twin = corners.map((corner) => halfTurned(corner, surface));
  const own = new Set(corners.map(cellKey));
  return chart.mirrored && !twin.every((it) => own.has(cellKey(it))) ? [corners, twin] : [corners];
}

export const centreOf = (shape: Footprint) => boundsOf(cornersOf(shape)).centre;

const tidy = ([x, y]: Spot): Spot => [Math.round(x * 10) / 10, Math.round(y * 10) / 10];

/** Moved, and grown and turned about its centre. */
export function altered(
  shape: Footprint,
  { by = [0, 0], scale = 1, turn = 0 }: { by?: Spot; scale?: number; turn?: number },
): Footprint {
  const moved = ([x, y]: Spot) => tidy([x + by[0], y + by[1]]);
  const grown = (length: number) => Math.max(0.4, Math.round(length * scale * 10) / 10);
  const { rectangle: box, circle } = shape;
  if (circle) return { circle: { centre: moved(circle.centre), radius: grown(circle.radius) } };
  if (box) {
    const [width, height] = [grown(box.width), grown(box.height)];
    const rotation = ((box.rotation ?? 0) + turn + 360) % 360;
    return { rectangle: { centre: moved(box.centre), width, height, rotation } };
  }
  const centre = centreOf(shape);
  const swung = ([x, y]: Spot) =>
    towards(towards(centre, turn + 90, x - centre[0]), turn, centre[1] - y);
  return { polygon: cornersOf(shape).map((it) => moved(between(centre, swung(it), scale))) };
}

export function brushOf({ brushes }: Palette, id: string) {
  return brushes.find((brush) => brush.id === id);
}

function* pieceTerrain(sheet: Sheet): Generator<Terrain> {
  for (const [index, piece] of sheet.chart.pieces.entries()) {
    const brush = brushOf(sheet.palette, piece.brush);
    if (!brush || piece.shape.thickness) continue;
    for (const [twin, corners] of outlinesOf(piece, sheet).entries()) {
      const level = piece.height || brush.level;
      yield { ...brush, id: `${index}-${twin}`, level, area: areaOf(corners, sheet.surface) };
    }
  }
}

function* plotTerrain({ chart: { plots }, palette, surface }: Sheet): Generator<Terrain> {
  const where = (wanted: (plot: Plot) => boolean) =>
    cellArea(plots.filter(wanted).map(({ spot }) => LAYOUTS[surface.board].snap(spot)));
  for (const level of new Set(plots.map((plot) => plot.level).filter(Boolean))) {
    const area = where((plot) => plot.level / level >= 1);
    const look = level > 0 ? "hill" : "hollow";
    yield { id: `level${level}`, name: `Level ${level}`, help: "", look, level, area };
  }
  for (const brush of palette.brushes)
    yield { ...brush, area: where((it) => it.brush === brush.id) };
}

export function landOf(sheet: Sheet): Scene {
  const terrain = [...(sheet.palette.painted ? plotTerrain(sheet) : pieceTerrain(sheet))];
  const above = ({ look }: Terrain) => Number(look !== "road");
  return {
    ...blankScene(sheet.surface, sheet.chart.ground),
    terrain: terrain.toSorted((a, b) => above(a) - above(b)),
  };
}

export const markArea = ({ form, spots }: Pick<Mark, "form" | "spots">, surface: Surface) =>
  form === "box" ? areaOf(boxOf(spots), surface) : cellArea(spots.map(LAYOUTS[surface.board].snap));

/** The zones and objectives, as the table would show them. */
export function markingsOf({ chart, surface }: Sheet): Scene {
  const marks = chart.marks.filter(({ spots, art }) => spots.length && !art);
  const team = ({ side }: Mark) => (side === null ? null : `${side}`);
  return {
    ...blankScene(surface, chart.ground),
    zones: marks
      .filter(({ form }) => form !== "spot")
      .map((mark) => ({ name: mark.name, team: team(mark), area: markArea(mark, surface) })),
    markers: marks
      .filter(({ radius }) => radius)
      .map((mark) => ({ ...mark, team: team(mark), spot: mark.spots[0] ?? [0, 0] })),
  };
}

export const figure = (length: number) => `${Math.round(rounded(length) * 10) / 10}`;
