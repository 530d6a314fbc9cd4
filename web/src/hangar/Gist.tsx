import type { Appraisal, Entry } from "../api/library";
import { Portrait } from "../art/Figure";
import { type Data, textOf } from "./data";
import { useAppraisal } from "./useAppraisal";
import { useBench } from "./workshop";

const ORIGINS: Record<string, string> = { rulebook: "book" };

export function Origin({ entry: { own, origin } }: { entry: Entry }) {
  const word = own ? "yours" : (ORIGINS[origin] ?? origin);
  return word && <span className={`origin ${word}`}>{word}</span>;
}

export const outOf = (value: number | string, limit: number | null) =>
  `${value.toLocaleString()}${limit === null ? "" : ` / ${limit.toLocaleString()}`}`;

export function FigureLine({ appraisal }: { appraisal?: Appraisal }) {
  return (
    <small className="figure-line">
      {appraisal?.figures.map(({ label, value, limit }, index) => (
        <span key={index}>
          {label} <b>{outOf(value, limit)}</b>
        </span>
      ))}
    </small>
  );
}

export function Cost({ appraisal }: { appraisal?: Appraisal }) {
  const cost = appraisal?.cost;
  return (
    cost && (
      <span className="cost">
        <b>{cost.spent.toLocaleString()}</b>{" "}
        <small>{cost.spent === 1 ? cost.unit.replace(/s$/, "") : cost.unit}</small>
      </span>
    )
  );
}

/** An entry in a line or two. */
export function Gist({ entry }: { entry: Entry }) {
  const { name, art, summary, appraisal } = entry;
  return (
    <>
      {art && <Portrait art={art} team="" />}
      <span className="words">
        <span>
          <b>{name}</b> <Origin entry={entry} />{" "}
          {!appraisal.legal && <span className="origin illegal">not legal</span>}
        </span>
        <FigureLine appraisal={appraisal} />
        {summary && <small>{summary}</small>}
      </span>
      <Cost appraisal={appraisal} />
    </>
  );
}

/** The same for one that lives inside another entry, or that the library does not have. */
export function OwnGist({ kind, data, name }: { kind: string; data?: Data; name: string }) {
  const { value: appraisal } = useAppraisal(data && { game: useBench().game, kind, data });
  return (
    <>
      {!!data?.art && <Portrait art={textOf(data.art)} team="" />}
      <span className="words">
        <span>
          <b>{name}</b> {data && <span className="origin yours">only here</span>}
        </span>
        <FigureLine appraisal={appraisal} />
      </span>
      <Cost appraisal={appraisal} />
    </>
  );
}
