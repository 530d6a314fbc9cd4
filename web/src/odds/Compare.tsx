import { useState } from "react";
import { type Asked, type Flag, odds, useAnswer } from "./api";
import { Chart, colourOf, MEASURES, type Measure } from "./Chart";
import { Chips } from "./Fields";
import { Footnotes } from "./Result";

const FIRST_SHOWN = 4;
const USUAL_RANGE = 6;

interface Props {
  game: string;
  asked: Asked;
  flags: Flag[];
  length: string;
}

export function Compare({ game, asked, flags, length }: Props) {
  const choicesOf = (name: string) => flags.find((it) => it.name === name)?.choices ?? [];
  const [arsenal, units] = [choicesOf("weapon"), choicesOf("target")];
  const [pickedWeapons, setWeapons] = useState<string[]>();
  const [others, setOthers] = useState<string[]>([]);
  const { weapon: _, range, ...attack } = asked.attack;
  const targets = [...new Set([...(attack.target ? [`${attack.target}`] : []), ...others])];
  const offered = arsenal.map(({ id }) => id);
  const weapons =
    pickedWeapons?.filter((it) => offered.includes(it)) ?? offered.slice(0, FIRST_SHOWN);
  return (
    <section className="odds-card odds-compare" aria-label="Compare weapons">
      <h2>Compare weapons</h2>
      <Chips title="Weapons" choices={arsenal} picked={weapons} onChange={setWeapons} />
      <Chips
        title="Targets"
        adding="Add a target"
        choices={units}
        picked={targets}
        onChange={(picked) => setOthers(picked.filter((it) => it !== attack.target))}
      />
      {weapons.length && targets.length ? (
        <Lines
          {...{ game, length }}
          range={typeof range === "number" ? range : undefined}
          asked={{ ...asked, attack, weapons: weapons.slice(0, 8), targets: targets.slice(0, 8) }}
        />
      ) : (
        <p className="note">Pick a weapon and a target.</p>
      )}
    </section>
  );
}

interface LinesProps {
  game: string;
  asked: Parameters<typeof odds.compare>[1];
  length: string;
  range?: number;
}

function Lines({ game, asked, length, range }: LinesProps) {
  const { value, error, current } = useAnswer(asked, (it) => odds.compare(game, it));
  const [measure, setMeasure] = useState<Measure>("mean");
  const [pointed, setPointed] = useState<number>();
  const problem = error ?? value?.problem;
  if (problem)
    return (
      <p className="refusal" role="alert">
        {problem}
      </p>
    );
  if (!value) return <p className="note">Working it out…</p>;
  const wanted = pointed ?? range ?? USUAL_RANGE;
  const at = value.ranges.find((it) => it >= wanted) ?? value.ranges.at(-1) ?? 1;
  const measures = Object.keys(MEASURES) as Measure[];
  return (
    <div className="odds-lines" aria-busy={!current}>
      <div className="segments">
        {measures.map((each) => (
          <button
            key={each}
            type="button"
            aria-pressed={each === measure}
            onClick={() => setMeasure(each)}
          >
            {MEASURES[each].title}
          </button>
        ))}
      </div>
      <Chart comparison={value} {...{ measure, at, length }} onPoint={setPointed} />
      <table className="odds-legend">
        <thead>
          <tr>
            <th scope="col">At range {at}</th>
            {measures.map((each) => (
              <th key={each} scope="col">
                {MEASURES[each].title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {value.lines.map((line, index) => {
            const point = line.points.find((it) => it.range === at);
            return (
              <tr key={index}>
                <th scope="row" style={{ borderColor: colourOf(index) }}>
                  {line.weapon} <small>at {line.target}</small>
                </th>
                {point ? (
                  measures.map((each) => (
                    <td key={each}>
                      {point[each] === null ? "–" : MEASURES[each].worded(point[each])}
                    </td>
                  ))
                ) : (
                  <td colSpan={measures.length} className="note">
                    {line.problem || "Out of range"}
                  </td>
                )}
              </tr>
            );
          })}
        </tbody>
      </table>
      <Footnotes notes={value.notes} onExport={() => odds.exportComparison(game, asked)} />
    </div>
  );
}
