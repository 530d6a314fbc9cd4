import { useId } from "react";
import type { Scene, Spot } from "../api/types";
import { circle, polygons } from "./geometry";
import { cellAt, cellsOf, LAYOUTS, ringsOf } from "./layout";
import { chanceFor, scatter, shard } from "./scatter";

interface Colours {
  base: string;
  light: string;
  dark: string;
  speck: string;
  /** Hills take this colour, and grow paler with height. */
  high: string;
}

const PLAIN: Colours = {
  base: "#435a3c",
  light: "#6a7a45",
  dark: "#2a4234",
  speck: "#93a56a",
  high: "#667a45",
};
const GROUNDS = new Map<string, Colours>([
  [
    "city",
    { base: "#3b444e", light: "#58626a", dark: "#272f3a", speck: "#7d8892", high: "#66705f" },
  ],
  [
    "desert",
    { base: "#94764c", light: "#b99a63", dark: "#70553a", speck: "#5d452d", high: "#aa8654" },
  ],
  [
    "snow",
    { base: "#62799a", light: "#9db3cc", dark: "#445a80", speck: "#ffffff", high: "#9db3c8" },
  ],
  [
    "space",
    { base: "#0b0f24", light: "#3a2a6e", dark: "#0d3550", speck: "#e8eeff", high: "#55566a" },
  ],
]);

export const coloursOf = (ground: string) => GROUNDS.get(ground) ?? PLAIN;

export function Ground({ scene }: { scene: Scene }) {
  const id = useId();
  const { width, height, ground } = scene;
  const layout = LAYOUTS[scene.board];
  const colours = coloursOf(ground);
  const chance = chanceFor(ground);
  const cells = cellsOf(scene);
  const box: Spot[][] = [
    [
      [0, 0],
      [width, 0],
      [width, height],
      [0, height],
    ],
  ];
  const edge = polygons(
    cells.length
      ? ringsOf(layout, { rings: [], cells: cells.map((spot) => ({ spot, label: "" })) })
      : box,
  );
  const span = Math.max(width, height);
  const speck = (spot: Spot) =>
    ground === "space"
      ? circle(spot, (span / 700) * (0.3 + chance() ** 4 * 1.6))
      : shard(spot, (span / 330) * (0.3 + chance()), chance, 4);
  return (
    <g>
      <clipPath id={`${id}edge`}>
        <path d={edge} />
      </clipPath>
      {(["light", "dark"] as const).map((tone) => (
        <radialGradient key={tone} id={id + tone}>
          <stop
            stopColor={colours[tone]}
            stopOpacity={cells.length && ground !== "space" ? 0.2 : 0.6}
          />
          <stop offset={1} stopColor={colours[tone]} stopOpacity={0} />
        </radialGradient>
      ))}
      <path className="table-edge" d={edge} fill={colours.base} />
      <g clipPath={`url(#${id}edge)`}>
        {scatter(box, chance, span / 5, 0, 1).map(([x, y], index) => (
          <circle
            key={index}
            cx={x}
            cy={y}
            r={span * (0.1 + chance() * 0.12)}
            fill={`url(#${id}${chance() < 0.5 ? "light" : "dark"})`}
          />
        ))}
        <path
          d={scatter(box, chance, span / 30, 0, 1)
            .map(speck)
            .join("")}
          fill={colours.speck}
          opacity={ground === "space" ? 0.7 : 0.25}
        />
      </g>
      {!cells.length && <path className="grid faint" d={squares(width, height, 6)} />}
    </g>
  );
}

export function CellGrid({ scene }: { scene: Scene }) {
  const layout = LAYOUTS[scene.board];
  return (
    <path
      className={`grid on-${scene.ground}`}
      d={polygons(cellsOf(scene).map((cell) => cellAt(layout, cell)))}
    />
  );
}

function squares(width: number, height: number, gap: number) {
  const marks = (length: number) =>
    Array.from({ length: Math.ceil(length / gap) - 1 }, (_, index) => (index + 1) * gap);
  return [
    ...marks(width).map((x) => `M${x} 0V${height}`),
    ...marks(height).map((y) => `M0 ${y}H${width}`),
  ].join("");
}
