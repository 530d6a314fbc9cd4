import type { Outcome } from "../../api/types";

const MOST_BARS = 8;
const NEGLIGIBLE = 0.01;

const percent = (chance: number) =>
  chance < 0.01 ? "<1%" : chance > 0.99 ? ">99%" : `${Math.round(chance * 100)}%`;
const total = (outcomes: Outcome[]) => outcomes.reduce((sum, { chance }) => sum + chance, 0);

function labelOf(group: Outcome[], isTail: boolean) {
  const [least = "", ...more] = group.map(({ damage }) => `${damage}`);
  return more.length ? (isTail ? `${least}\nor more` : `${least}\nto ${more.at(-1)}`) : least;
}

/** No damage keeps a bar to itself; the rest share theirs if need be, the last taking the tail. */
function barsOf(outcomes: Outcome[]) {
  const none = outcomes.filter(({ damage }) => damage <= 0);
  const some = outcomes.filter(({ damage }) => damage > 0).toSorted((a, b) => a.damage - b.damage);
  const likely = Math.max(
    1,
    some.filter((_, index) => total(some.slice(index)) >= NEGLIGIBLE).length,
  );
  const width = Math.ceil(likely / (MOST_BARS - 1));
  const count = Math.ceil(likely / width);
  const groups = Array.from({ length: count }, (_, bar) =>
    some.slice(bar * width, bar === count - 1 ? undefined : (bar + 1) * width),
  );
  return [none, ...groups].flatMap((group) =>
    group[0]
      ? [
          {
            label: labelOf(group, group === groups.at(-1)),
            chance: total(group),
            harmless: group === none,
          },
        ]
      : [],
  );
}

export function Histogram({ outcomes }: { outcomes: Outcome[] }) {
  const bars = barsOf(outcomes);
  const tallest = Math.max(...bars.map(({ chance }) => chance));
  const words = bars.map(({ label, chance }) => `${label} damage: ${percent(chance)}`);
  return (
    <div className="histogram" role="img" aria-label={words.join("; ")}>
      {bars.map(({ label, chance, harmless }, index) => (
        <span key={label} title={words[index]}>
          <small>{percent(chance)}</small>
          <i
            className={harmless ? "none" : ""}
            style={{ height: `${(chance / tallest) * 34 + 1}px` }}
          />
          <small>{label}</small>
        </span>
      ))}
    </div>
  );
}
