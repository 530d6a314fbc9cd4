import type { components } from "../../api/schema";
import { Emblem } from "../../art/Figure";
import { Stats } from "../../ui/figures";
import type { PlayProps } from "../plugin";

type Briefing = components["schemas"]["metallurgent.own"];

/** Objectives, the weather, and the hold control for acting out of Turn. */
export function SortiePanel({ view, seat, command }: PlayProps) {
  const { tasks, conditions, holding } = view.own as Briefing;
  const hold = (when: string) => command({ do: "hold", when });
  return (
    <div className="metallurgent-sortie">
      <h3>Objectives</h3>
      {tasks.map(({ team, rank, text, done }) => (
        <p key={team + rank}>
          <small>
            <Emblem team={team} /> {team} · {rank}
            {done && " · complete"}
          </small>
          {text}
        </p>
      ))}
      <h3>Conditions</h3>
      <Stats stats={conditions} />
      {seat && (
        <>
          <h3>Out of Turn</h3>
          <p>Pause play to turn an Anvil, jettison Gear or make a surprise attack.</p>
          <button type="button" onClick={() => hold("once")}>
            Hold
          </button>
          <label>
            <input
              type="checkbox"
              checked={holding.includes(seat)}
              onChange={({ target }) => hold(target.checked ? "turns" : "never")}
            />{" "}
            Hold after every enemy Turn
          </label>
        </>
      )}
    </div>
  );
}
