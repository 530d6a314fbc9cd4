import type { Badge, Gauge, Stat, Sum } from "../api/types";
import { Help } from "./Help";

const MOST_PIPS = 12;

export function Bar({ value, most }: { value: number; most: number }) {
  const share = most > 0 ? Math.max(0, Math.min(1, value / most)) : 0;
  return (
    <span className="bar" aria-hidden="true">
      <i style={{ width: `${share * 100}%` }} />
    </span>
  );
}

export function Meter({ gauge }: { gauge: Gauge }) {
  const { label, value, most, help } = gauge;
  return (
    <Help text={help} className="meter">
      <small>{label}</small>
      <b>
        {value.toLocaleString()}
        {most > 0 && <small> / {most.toLocaleString()}</small>}
      </b>
      {most > MOST_PIPS ? (
        <Bar value={value} most={most} />
      ) : (
        <span className="pips" aria-hidden="true">
          {Array.from({ length: most }, (_, index) => (
            <i key={index} className={index < value ? "full" : ""} />
          ))}
        </span>
      )}
    </Help>
  );
}

export function Stats({ stats }: { stats: Stat[] }) {
  return (
    stats.length > 0 && (
      <div className="stats">
        {stats.map((stat, index) => (
          <Help key={index} text={stat.help} className={`stat ${stat.tone}`}>
            <small>{stat.label}</small>
            <b>{stat.value}</b>
          </Help>
        ))}
      </div>
    )
  );
}

export function Badges({ badges }: { badges: Badge[] }) {
  return (
    badges.length > 0 && (
      <div className="badges">
        {badges.map((badge, index) => (
          <Help key={index} text={badge.help} className={`badge ${badge.tone}`}>
            {badge.label}
          </Help>
        ))}
      </div>
    )
  );
}

const signOf = (value: number, place: number) =>
  place ? (value < 0 ? "− " : "+ ") : value < 0 ? "= −" : "= ";

/** Else a label's own number would run into the term's. */
const apart = (label: string) => (/^\d/.test(label) ? `(${label})` : label);

export function Sums({ sums, explain }: { sums: Sum[]; explain?: (rule: string) => string }) {
  return (
    sums.length > 0 && (
      <div className="sums">
        {sums.map((sum, index) => (
          <p key={index}>
            <b>
              {sum.label}: {sum.total.toLocaleString()}
            </b>
            {sum.terms.map(({ label, value, rule }, place) => (
              <Help key={place} className="term" text={explain?.(rule) ?? ""}>
                {sum.terms.length > 1
                  ? `${signOf(value, place)}${Math.abs(value).toLocaleString()} ${apart(label)}`
                  : `(${label})`}
              </Help>
            ))}
          </p>
        ))}
      </div>
    )
  );
}
