import type { CSSProperties } from "react";
import type { Pilot, Square } from "./page";
import { fillPath } from "./shapes";

/** Each in a box of 24 by 24. */
export const ZONE_ICONS = {
  lab: "M9 3h6M10 3v6L4.5 19q-.7 2 1.5 2h12q2.2 0 1.5-2L14 9V3M7 15h10",
  "power-plant": "M13.5 2 5 13.5h6L10 22l9-12h-6.5z",
  reactor:
    "M12 10.5v3M10.3 9 7.5 4.2A9 9 0 0 0 3 12h5.5M13.7 9l2.8-4.8A9 9 0 0 1 21 12h-5.5M10.3 15l-2.8 4.8a9 9 0 0 0 9 0L13.7 15",
};

export function Beast({ fallen }: { fallen: boolean }) {
  return (
    <svg className={`sq-beast${fallen ? " fallen" : ""}`} viewBox="0 0 120 100" aria-hidden="true">
      <path
        className="spines"
        d="m30 64-9-16 15 5-3-21 14 11 1-23 13 16 6-24 9 17 9-15 2 16-40 40z"
      />
      <path d="M2 92q22-2 30-28Q44 38 70 32q6-13 22-12l22 8 3 10-6 4-3-4-3 5-3-4-3 5-8-1 4 7 3-2 2 4 4-2 3 5-16 2q-4 6-6 8l12 4 2 9-6-4-2 4-4-5-7-1q-1 8-5 12l3 8 8 5H66l-4-12-8-1-3 7 7 6H36l2-11Q22 96 2 92z" />
      <path className="belly" d="M84 48q-2 24-14 34l-9-1q14-10 16-34z" />
      <path className="eye" d="m92 27 10 4-9 2z" />
    </svg>
  );
}

const MECHA = {
  head: "M43 8h14l4 6v8l-6 6H45l-6-6v-8zM41 9 33 1l10 4zM59 9l8-8-10 4z",
  arms: "M27 28 12 30 7 44l8 4-4 14-1 18 5 8 8-6 1-19 5-17zM73 28l15 2 5 14-8 4 4 14 1 18-5 8-8-6-1-19-5-17z",
  core: "M30 30h40l-1 20-9 10 3 10-13 8-13-8 3-10-9-10z",
  legs: "m36 73 12 8-2 16 1 18 2 11H24l7-10-1-19zM64 73l-12 8 2 16-1 18-2 11h25l-7-10 1-19z",
};

/** None is near the amber of a damaged part. */
const PAINTS = [
  "#7fb4e6",
  "#f2909f",
  "#86cf9c",
  "#b9a0ec",
  "#6fd3d6",
  "#e6a3dc",
  "#c3d977",
  "#b4bcc8",
];

/** Each pilot's mecha has a colour of its own, by their place in the squad. */
export const paintOf = (place: number) =>
  ({ "--paint": PAINTS[place % PAINTS.length] }) as CSSProperties;

export function Mecha({ parts }: Pick<Pilot, "parts">) {
  return (
    <svg className="sq-mecha" viewBox="0 0 100 128" aria-hidden="true">
      {parts.map(({ part, boxes, left }) => (
        <path
          key={part}
          d={MECHA[part]}
          className={left === 0 ? "lost" : left <= boxes / 2 ? "hurt" : "whole"}
        />
      ))}
      <path className="lights" d="M43 15h14l-2 4H45zM50 37l6 6-6 7-6-7z" />
    </svg>
  );
}

export function Shape({ squares }: { squares: Square[] }) {
  const [width, height] = [0, 1].map((axis) => Math.max(...squares.map((it) => it[axis] ?? 0)) + 1);
  return (
    <svg
      className="sq-shape"
      viewBox={`0 0 ${width} ${height}`}
      style={{ width: `${width}em`, height: `${height}em` }}
      role="img"
      aria-label={`${squares.length} squares`}
    >
      <path d={fillPath(squares)} />
    </svg>
  );
}
