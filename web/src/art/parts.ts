/** `team` takes the side's colour; `glow` is for eyes, blades and exhausts. */
export type Paint = "frame" | "shade" | "armour" | "team" | "glow";

export interface Part {
  paint: Paint;
  path: string;
  /** The side away from the light, which a portrait darkens. */
  shaded?: string;
}

/** Polygons, back to front, in a box from -50 to 50 each way with y down. */
export interface Silhouette {
  parts: Part[];
  /** Seen from above with its nose up, and so turned to its facing. Others stand upright. */
  fromAbove?: boolean;
}

const mirrored = (points: string) =>
  points.split(" ").map((point) => (point.startsWith("-") ? point.slice(1) : `-${point}`));

/** One polygon, given as "x,y x,y ...". */
export const one = (paint: Paint, points: string): Part => ({ paint, path: `M${points}Z` });

/** A polygon and its mirror image: arms, legs, wings. */
export const pair = (paint: Paint, points: string): Part => ({
  paint,
  path: `M${points}ZM${mirrored(points).join(" ")}Z`,
  shaded: `M${points}Z`,
});

/** A symmetrical polygon, given by its right half from top to bottom. */
export function middle(paint: Paint, points: string): Part {
  const [top, ...lower] = points.split(" ").map((point) => point.split(",")[1]);
  return {
    ...one(paint, `${points} ${mirrored(points).reverse().join(" ")}`),
    shaded: `M0,${top} ${points} 0,${lower.at(-1)}Z`,
  };
}
