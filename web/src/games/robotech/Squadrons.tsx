import type { components } from "../../api/schema";
import { Emblem, Portrait } from "../../art/Figure";
import type { PlayProps } from "../plugin";

/** Who has yet to activate, and what is left of them. */
export function Squadrons({ view }: PlayProps) {
  const { squadrons } = view.own as components["schemas"]["robotech.own"];
  return (
    <ul className="robo-roll" aria-label="Squadrons">
      {squadrons.map(({ id, name, team, cost, status, members }) => (
        <li key={id} data-status={status}>
          <h3>
            <Emblem team={team} /> {name} <small>{cost} points</small>
            <b>{status}</b>
          </h3>
          {view.sheets
            .filter((sheet) => members.includes(sheet.id))
            .map(({ id, name, art, gauges: [mdc] }) => (
              <span key={id} title={name} className={mdc?.value ? "" : "robo-lost"}>
                <Portrait art={art} team={team} />
                <meter aria-label={`${name}'s MDC`} value={mdc?.value} max={mdc?.most} />
              </span>
            ))}
        </li>
      ))}
    </ul>
  );
}
