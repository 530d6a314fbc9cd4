import type { PlayProps } from "../plugin";
import { Shape } from "./art";
import { pageOf } from "./page";

/** The tables that are printed on the sheets. */
export function Lookups({ view }: Pick<PlayProps, "view">) {
  return (
    <div className="sq-lookups">
      {pageOf(view).lookups.map(({ title, entries }) => (
        <section key={title} className={entries[0]?.figure.length ? "figures" : ""}>
          <h4>{title}</h4>
          <ul>
            {entries.map(({ key, name, text, figure, lit, house }) => (
              <li key={key + name} aria-current={lit}>
                <b>
                  {key}
                  {house && <sup>*</sup>}
                </b>
                {figure.length > 0 ? (
                  <Shape squares={figure} />
                ) : (
                  <span>
                    {name} <small>{text}</small>
                  </span>
                )}
              </li>
            ))}
          </ul>
        </section>
      ))}
      <p className="note">
        * House-made, as are the map, the life track, the damage boxes and most of the grid.
      </p>
    </div>
  );
}
