import type { MouseEvent, PointerEvent } from "react";
import { ZONE_ICONS } from "./art";
import type { City, Square } from "./page";
import type { Pencil } from "./pencil";
import { centreOf, fillPath, holds, nearest, outlinePath, placesOf, shapeOf } from "./shapes";

const ROOFS = [
  "M.16 .16h.3v.68h-.3zM.56 .16h.28v.28h-.28zM.56 .56h.28v.28h-.28z",
  "M.16 .16h.68v.26h-.42v.42h-.26zM.54 .54h.3v.3h-.3z",
  "M.16 .16h.28v.3h-.28zM.54 .16h.3v.3h-.3zM.16 .58h.68v.26h-.68z",
  "M.2 .2h.6v.6h-.6zM.38 .38v.24h.24v-.24z",
  "M.16 .16h.4v.4h-.4zM.66 .16h.18v.68h-.18zM.16 .66h.4v.18h-.4z",
];

/** The city and the monster's trail. With a pencil, a figure is placed by pointing. */
export function CityMap({ city, pencil }: { city: City; pencil?: Pencil }) {
  const { width, height, trail, zones, start } = city;
  const places = pencil?.prompt?.kind === "trail" ? city.places : [];
  const facing = placesOf(places, pencil?.shape ?? city.figure);
  const ghost = places.find(({ id }) => id === pencil?.option);
  const open = trail.at(-1) ?? [];
  const zoned = zones.flatMap(({ squares }) => squares);

  const squareAt = (event: MouseEvent<SVGSVGElement>): Square => {
    const matrix = event.currentTarget.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(matrix);
    return [Math.floor(x), Math.floor(y)];
  };
  /** The figure keeps the way it is turned if it can, and else turns to fit. */
  const point = (square: Square) => {
    const over = (among: typeof places) => among.filter(({ squares }) => holds(squares, square));
    const place = nearest(over(facing), square) ?? nearest(over(places), square);
    if (place) pencil?.mark({ option: place.id, shape: shapeOf(place) });
  };
  const hover = (event: PointerEvent<SVGSVGElement>) => {
    const square = squareAt(event);
    if (event.pointerType === "mouse" && !(ghost && holds(ghost.squares, square))) point(square);
  };
  const press = (event: MouseEvent<SVGSVGElement>) => {
    const square = squareAt(event);
    if (ghost && holds(ghost.squares, square)) pencil?.answer(ghost.id);
    else point(square);
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the prompt has the keys for placing a figure
    <svg
      className={`sq-map${places.length ? " drawing" : ""}`}
      viewBox={`-.45 -.45 ${width + 0.55} ${height + 0.55}`}
      role="img"
      aria-label={`The city, ${width} by ${height}, with ${trail.length} figures of trail`}
      onPointerMove={hover}
      onClick={press}
    >
      <path className="streets" d={fillPath(city.ground)} />
      {city.ground
        .filter((square) => !holds(zoned, square))
        .map(([x, y]) => (
          <path
            key={`${x} ${y}`}
            className="roofs"
            transform={`translate(${x} ${y})`}
            d={ROOFS[(x * 3 + y * 7 + ((x * y) % 4)) % ROOFS.length]}
          />
        ))}
      {zones.map(({ zone, squares }) => (
        <path key={zone} className={`plot ${zone}`} d={fillPath(squares)} />
      ))}
      <path className="start" d={fillPath([start])} />
      <text className="start" x={start[0] + 0.5} y={start[1] + 0.52}>
        START
      </text>
      {trail.slice(0, -1).map((figure) => (
        <g key={`${figure}`} className="wrecked">
          <path d={fillPath(figure)} />
          <path
            className="cross"
            d={figure.map(([x, y]) => `M${x + 0.3} ${y + 0.3}l.4 .4m0-.4l-.4 .4`).join("")}
          />
          <path className="edge" d={outlinePath(figure)} />
        </g>
      ))}
      {zones.map(({ zone, squares, damaged, help }) => {
        const [x, y] = centreOf(squares);
        const size = squares.length > 3 ? 1.1 : 0.7;
        return (
          <g key={zone} className={`sign ${zone}${damaged ? " damaged" : ""}`}>
            <title>{help}</title>
            <path className="edge" d={outlinePath(squares)} />
            <path
              className="icon-line"
              d={ZONE_ICONS[zone]}
              transform={`translate(${x + 0.5 - size / 2} ${y + 0.35 - size / 2}) scale(${size / 24})`}
            />
            {squares.length > 3 && (
              <text x={x + 0.5} y={y + 1.2}>
                {zone.replace("-", " ")}
              </text>
            )}
          </g>
        );
      })}
      <g key={`${open}`} className="open">
        <path d={fillPath(open)} />
        <path className="edge" d={outlinePath(open)} />
      </g>
      {city.ground
        .filter((square) => places.some(({ squares }) => holds(squares, square)))
        .map(([x, y]) => (
          <circle
            key={`${x} ${y}`}
            className="legal"
            cx={x + 0.5}
            cy={y + 0.5}
            r={facing.some(({ squares }) => holds(squares, [x, y])) ? 0.15 : 0.08}
          />
        ))}
      {ghost && (
        <g className="pencilled">
          <path d={fillPath(ghost.squares)} />
          <path className="edge" d={outlinePath(ghost.squares)} />
        </g>
      )}
      {Array.from({ length: width }, (_, x) => (
        <text key={x} x={x + 0.5} y={-0.22}>
          {String.fromCharCode(65 + x)}
        </text>
      ))}
      {Array.from({ length: height }, (_, y) => (
        <text key={y} x={-0.24} y={y + 0.5}>
          {y + 1}
        </text>
      ))}
    </svg>
  );
}
