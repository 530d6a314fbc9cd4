import { type ReactNode, useCallback, useState } from "react";
import { sentenceOf } from "../api/http";
import { Sums } from "../ui/figures";
import type { Reckoning } from "./api";

interface Props {
  reckoning?: Reckoning;
  error?: string;
  current: boolean;
}

/** Never rounded into a certainty. */
export const percent = (chance: number) =>
  chance > 0 && chance < 0.0005
    ? "<0.1%"
    : chance >= 0.9995 && chance < 1 - 1e-9
      ? ">99.9%"
      : `${Number((100 * chance).toFixed(1))}%`;

export function Result(props: Props & Exporting & { children: ReactNode }) {
  const { reckoning, error, current, onExport, children } = props;
  const problem = error ?? reckoning?.problem;
  const likeliest = Math.max(...(reckoning?.bars.map((it) => it.chance) ?? []));
  const [inSight, setInSight] = useState(true);
  const watch = useCallback((top: HTMLElement) => {
    const observer = new IntersectionObserver((seen) => setInSight(!!seen.at(-1)?.isIntersecting));
    observer.observe(top);
    return () => observer.disconnect();
  }, []);
  return (
    <>
      <section className="odds-card odds-result" aria-label="Odds" aria-busy={!current}>
        <i ref={watch} className="odds-top" />
        {problem ? (
          <p className="refusal" role="alert">
            {problem}
          </p>
        ) : (
          reckoning && (
            <>
              <Figures reckoning={reckoning} />
              {children}
              <table className="odds-histogram">
                <thead>
                  <tr>
                    <th scope="col">Damage</th>
                    <td />
                    <th scope="col">Chance</th>
                    <th scope="col">Or more</th>
                  </tr>
                </thead>
                <tbody>
                  {reckoning.bars.map(({ label, chance, or_more }) => (
                    <tr key={label} className={label === "0" ? "nothing" : ""}>
                      <th scope="row">{label.replace("-", "–")}</th>
                      <td>
                        <i style={{ width: `${(100 * chance) / likeliest}%` }} />
                      </td>
                      <td>{percent(chance)}</td>
                      <td>{percent(or_more)}</td>
                    </tr>
                  ))}
                </tbody>
              </table>
              <Sums sums={reckoning.sums} />
              <Footnotes notes={reckoning.notes} onExport={onExport} />
            </>
          )
        )}
      </section>
      {!inSight && <Ticker {...{ reckoning, error, current }} />}
    </>
  );
}

function Figures({ reckoning }: { reckoning: Reckoning }) {
  return (
    <dl className="odds-figures">
      {reckoning.stats.map(({ label, value, help }) => (
        <div key={label} title={help}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The figures stay in sight while the modifiers are scrolled through. */
function Ticker({ reckoning, error, current }: Props) {
  const problem = error ?? reckoning?.problem;
  return (
    <div className="odds-ticker" aria-hidden="true" aria-busy={!current}>
      {problem ? <p className="refusal">{problem}</p> : reckoning && <Figures {...{ reckoning }} />}
    </div>
  );
}

interface Exporting {
  onExport: () => Promise<void>;
}

export function Footnotes({ notes, onExport }: Exporting & { notes: string[] }) {
  const [refusal, setRefusal] = useState("");
  const save = () =>
    onExport().then(
      () => setRefusal(""),
      (error) => setRefusal(sentenceOf(error)),
    );
  return (
    <footer className="odds-notes">
      <div>
        <h4>Assumed or left out</h4>
        <ul className="note">
          {notes.map((note, index) => (
            <li key={index}>{note}</li>
          ))}
        </ul>
        {refusal && (
          <p className="refusal" role="alert">
            {refusal}
          </p>
        )}
      </div>
      <button type="button" onClick={save}>
        Export CSV
      </button>
    </footer>
  );
}
