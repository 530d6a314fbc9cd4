import { type PointerEvent, useCallback, useState } from "react";
import type { Comparison, Line } from "./api";
import { percent } from "./Result";

const figure = (value: number) =>
  value.toLocaleString("en", { maximumFractionDigits: value >= 100 ? 0 : 1 });

export const MEASURES = {
  mean: { title: "Damage", worded: figure },
  hit: { title: "To hit", worded: percent },
  destroy: { title: "To destroy", worded: percent },
  attacks: { title: "Attacks", worded: figure },
};
export type Measure = keyof typeof MEASURES;

const COLOURS = [
  "#ffcb57",
  "#55b9ff",
  "#ff7d5e",
  "#9be35f",
  "#d59bff",
  "#5fe3d8",
  "#ff9ecb",
  "#fff",
];
const DASHES = ["", "10 4", "2 5", "14 4 2 4"];
export const colourOf = (index: number) => COLOURS[index % COLOURS.length];

const [HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [260, 48, 12, 12, 40];

/** Round figures from 0 to at least `most`. */
function ticksTo(most: number, count: number) {
  const power = 10 ** Math.floor(Math.log10(most / count));
  const step = power * ([1, 2, 5].find((it) => it * power * count >= most) ?? 10);
  return Array.from({ length: Math.ceil(most / step - 1e-9) + 1 }, (_, index) => index * step);
}

interface Props {
  comparison: Comparison;
  measure: Measure;
  at: number;
  length: string;
  onPoint: (range: number) => void;
}

export function Chart({ comparison: { ranges, lines }, measure, at, length, onPoint }: Props) {
  const [width, setWidth] = useState(340);
  const watch = useCallback((frame: HTMLDivElement) => {
    const observer = new ResizeObserver(() => setWidth(frame.clientWidth));
    observer.observe(frame);
    return () => observer.disconnect();
  }, []);
  const values = lines.flatMap((line) => line.points.map((it) => it[measure] ?? 0));
  const heights = ticksTo(Math.max(...values, 0) || 1, 5);
  const farthest = Math.max(ranges.at(-1) ?? 1, 1);
  const x = (range: number) => LEFT + (range / farthest) * (width - LEFT - RIGHT);
  const y = (value: number) =>
    HEIGHT - BOTTOM - (value / (heights.at(-1) ?? 1)) * (HEIGHT - TOP - BOTTOM);
  const before = (range: number) => ranges[ranges.indexOf(range) - 1] ?? 0;

  /** Each figure holds from the last range up to its own. */
  const pathOf = ({ points }: Line) =>
    points
      .filter((it) => it[measure] !== null)
      .map((it, index, drawn) => {
        const joined = drawn[index - 1]?.range === before(it.range);
        return `${joined ? "L" : "M"}${x(before(it.range))},${y(it[measure] ?? 0)}H${x(it.range)}`;
      })
      .join("");
  const point = ({ clientX, currentTarget }: PointerEvent) => {
    const across = clientX - currentTarget.getBoundingClientRect().left;
    onPoint(Math.round(((across - LEFT) / (width - LEFT - RIGHT)) * farthest));
  };

  return (
    <div ref={watch} className="odds-chart">
      <svg
        {...{ width }}
        height={HEIGHT}
        role="img"
        aria-label={`${MEASURES[measure].title} by range`}
        onPointerDown={point}
        onPointerMove={point}
      >
        {heights.map((value) => (
          <g key={value} transform={`translate(0 ${y(value)})`}>
            <line x1={LEFT} x2={width - RIGHT} />
            <text x={LEFT - 8} dy="0.32em" textAnchor="end">
              {measure === "mean" || measure === "attacks"
                ? Number(value.toPrecision(6)).toLocaleString("en")
                : percent(value)}
            </text>
          </g>
        ))}
        {ticksTo(farthest, width < 500 ? 6 : 12)
          .filter((it) => it <= farthest && Number.isInteger(it))
          .map((range) => (
            <text key={range} x={x(range)} y={HEIGHT - BOTTOM + 17} textAnchor="middle">
              {range}
            </text>
          ))}
        <text x={(LEFT + width - RIGHT) / 2} y={HEIGHT - 4} textAnchor="middle">
          Range ({length})
        </text>
        <line className="pointed" x1={x(at)} x2={x(at)} y1={TOP} y2={HEIGHT - BOTTOM} />
        {lines.map((line, index) => {
          const value = line.points.find((it) => it.range === at)?.[measure] ?? null;
          return (
            <g key={index} color={colourOf(index)}>
              <path d={pathOf(line)} strokeDasharray={DASHES[index % DASHES.length]} />
              {value !== null && <circle cx={x(at)} cy={y(value)} r={4.5} />}
            </g>
          );
        })}
      </svg>
      <input
        type="range"
        aria-label="Range to compare at"
        min={0}
        max={ranges.length - 1}
        value={ranges.indexOf(at)}
        aria-valuetext={`${at} ${length}`}
        onChange={({ target }) => onPoint(ranges[target.valueAsNumber] ?? 1)}
      />
    </div>
  );
}
