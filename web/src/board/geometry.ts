import type { Spot } from "../api/types";

export const distance = (a: Spot, b: Spot) => Math.hypot(b[0] - a[0], b[1] - a[1]);

/** Degrees clockwise from north, from 0 to 359. */
export const bearing = (from: Spot, to: Spot) =>
  wrap(Math.round((Math.atan2(to[0] - from[0], from[1] - to[1]) * 180) / Math.PI));

export const wrap = (degrees: number) => ((degrees % 360) + 360) % 360;

export const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(most, value));

export function towards([x, y]: Spot, degrees: number, length: number): Spot {
  const angle = (degrees * Math.PI) / 180;
  return [x + Math.sin(angle) * length, y - Math.cos(angle) * length];
}

export const between = (a: Spot, b: Spot, share: number): Spot => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];

export const rounded = (value: number) => Math.round(value * 1000) / 1000;

export const translate = ([x, y]: Spot) => `translate(${x} ${y})`;

export const polyline = (spots: Spot[]) =>
  spots.length ? `M${spots.map(([x, y]) => `${rounded(x)} ${rounded(y)}`).join("L")}` : "";

export const polygons = (rings: Spot[][]) =>
  rings
    .filter((ring) => ring.length)
    .map((ring) => `${polyline(ring)}Z`)
    .join("");

export function circle([x, y]: Spot, radius: number) {
  const r = rounded(radius);
  return `M${rounded(x - r)} ${rounded(y)}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
}

export function sector(centre: Spot, radius: number, facing: number, arc: number) {
  if (arc >= 360) return circle(centre, radius);
  const from = towards(centre, facing - arc / 2, radius);
  const to = towards(centre, facing + arc / 2, radius);
  return `M${centre}L${from}A${radius} ${radius} 0 ${arc > 180 ? 1 : 0} 1 ${to}Z`;
}

export const edgesOf = (ring: Spot[]) =>
  ring.map((from, index): [Spot, Spot] => [from, ring[(index + 1) % ring.length] ?? from]);

/** By the even-odd rule. */
export function contains(rings: Spot[][], [x, y]: Spot) {
  let inside = false;
  for (const ring of rings) {
    for (const [[ax, ay], [bx, by]] of edgesOf(ring)) {
      if (ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax)) inside = !inside;
    }
  }
  return inside;
}

export function boundsOf(spots: Spot[]) {
  const xs = spots.map(([x]) => x);
  const ys = spots.map(([, y]) => y);
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - top];
  return { left, top, width, height, centre: [left + width / 2, top + height / 2] as Spot };
}

function nearestOn([a, b]: [Spot, Spot], [x, y]: Spot) {
  const along =
    ((x - a[0]) * (b[0] - a[0]) + (y - a[1]) * (b[1] - a[1])) / (distance(a, b) ** 2 || 1);
  return between(a, b, clamp(along, 0, 1));
}

/** A spot that misses the rings by no more than `slack`, brought just inside them. */
export function drawnInside(rings: Spot[][], spot: Spot, slack: number): Spot {
  if (contains(rings, spot)) return spot;
  const [edge] = rings
    .flatMap(edgesOf)
    .map((each) => nearestOn(each, spot))
    .toSorted((a, b) => distance(a, spot) - distance(b, spot));
  if (!edge || distance(edge, spot) > slack) return spot;
  const [x, y] = towards(edge, bearing(spot, edge), slack / 40);
  return contains(rings, [x, y]) ? [rounded(x), rounded(y)] : spot;
}
