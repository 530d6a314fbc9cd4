import type { Die, Pool } from "../api/types";

/** Places in a three-by-three grid, for each face of a six-sided die. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const SQUARE = "M6 2h20q4 0 4 4v20q0 4-4 4H6q-4 0-4-4V6q0-4 4-4Z";
const SHAPES: Record<number, string> = {
  4: "M16 0 32 28H0Z",
  8: "M16 0 32 16 16 32 0 16Z",
  10: "M16 0 31 13v8L16 32 1 21v-8Z",
  12: "M16 0 32 12 26 31H6L0 12Z",
  20: "M16 0 30 8v16l-14 8-14-8V8Z",
};

const describeDie = ({ face, mark, colour, rerolled }: Die) =>
  [colour, face, mark !== "plain" && mark, rerolled && "re-rolled"].filter(Boolean).join(" ");

export function DieFace({ die }: { die: Die }) {
  const pips = die.sides === 6 ? PIPS[die.face - 1] : undefined;

  return (
    <svg
      className={`die ${die.mark}${die.colour && ` coloured colour-${die.colour}`}`}
      viewBox="-1 -1 34 34"
      role="img"
      aria-label={describeDie(die)}
    >
      <path className="body" d={SHAPES[die.sides] ?? SQUARE} />
      {pips?.map((place) => (
        <circle key={place} cx={9 + (place % 3) * 7} cy={9 + Math.floor(place / 3) * 7} r={2.6} />
      ))}
      {!pips && (
        <text x={16} y={17}>
          {die.face}
        </text>
      )}
      {die.rerolled && <path className="again" d="M23-1h10v10Z" />}
    </svg>
  );
}

export function Pools({ pools }: { pools: Pool[] }) {
  return pools.map((pool, index) => (
    <span key={index} className="pool">
      {pool.label && <small>{pool.label}</small>}
      {pool.dice.map((die, place) => (
        <DieFace key={place} die={die} />
      ))}
    </span>
  ));
}
