import type { Place, Square } from "./page";

function inTheCorner(squares: Square[]): Square[] {
  const left = Math.min(...squares.map(([x]) => x));
  const top = Math.min(...squares.map(([, y]) => y));
  return squares.map(([x, y]): Square => [x - left, y - top]).sort();
}

export const shapeOf = (place: Place) => inTheCorner(place.squares);
export const turned = (shape: Square[]) => inTheCorner(shape.map(([x, y]) => [-y, x]));
export const flipped = (shape: Square[]) => inTheCorner(shape.map(([x, y]) => [-x, y]));

export const holds = (squares: Square[], [x, y]: Square) =>
  squares.some((square) => square[0] === x && square[1] === y);

export const placesOf = (places: Place[], shape: Square[]) =>
  places.filter((place) => `${shapeOf(place)}` === `${inTheCorner(shape)}`);

export function centreOf(squares: Square[]): Square {
  const mean = (axis: 0 | 1) => squares.reduce((sum, it) => sum + it[axis], 0) / squares.length;
  return [mean(0), mean(1)];
}

export function nearest(places: Place[], [x, y]: Square) {
  const distance = ({ squares }: Place) => {
    const [across, down] = centreOf(squares);
    return Math.hypot(across - x, down - y);
  };
  return [...places].sort((a, b) => distance(a) - distance(b))[0];
}

export const fillPath = (squares: Square[]) =>
  squares.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join("");

/** Only the edges that the squares do not share. */
export const outlinePath = (squares: Square[]) =>
  squares
    .flatMap(([x, y]) => [
      holds(squares, [x, y - 1]) ? "" : `M${x} ${y}h1`,
      holds(squares, [x, y + 1]) ? "" : `M${x} ${y + 1}h1`,
      holds(squares, [x - 1, y]) ? "" : `M${x} ${y}v1`,
      holds(squares, [x + 1, y]) ? "" : `M${x + 1} ${y}v1`,
    ])
    .join("");
