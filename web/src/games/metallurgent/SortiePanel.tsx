import { useState } from "react";
import { Emblem } from "../../art/Figure";
import { Confirm } from "../../ui/Dialog";
import { Stats } from "../../ui/figures";
import type { PlayProps } from "../plugin";
import { IntelTable } from "./Intel";
import { ownOf } from "./own";

/** Objectives, the weather, and the hold control for acting out of Turn. */
export function SortiePanel({ view, seat, command }: PlayProps) {
  const { tasks, conditions, holding, intel, in_operation } = ownOf(view);
  const [givingUp, setGivingUp] = useState(false);
  const hold = (when: string) => command({ do: "hold", when });
  // A wish made in the middle of an action is granted when that ends.
  const [wish, setWish] = useState<string>();
  const granted = holding[seat ?? ""] ?? "never";
  if (wish === granted) setWish(undefined);
  const briefing = intel.find(({ item, unknown }) => item === "briefing" && !unknown);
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
      {seat && (
        <>
          <h3>Out of Turn</h3>
          <p>Pause play to turn an Anvil, jettison Gear or make a surprise attack.</p>
          <button type="button" onClick={() => hold("once")}>
            Hold
          </button>
          <label className="field">
            <span>Hold for me</span>
            <select
              value={wish ?? granted}
              onChange={({ target }) => {
                setWish(target.value);
                hold(target.value);
              }}
            >
              <option value="never">Only when I press Hold</option>
              <option value="turns">After each enemy Turn</option>
              <option value="hexes">After each enemy hex and action</option>
            </select>
          </label>
          {wish && <p className="note">From the end of this action.</p>}
          {granted === "hexes" && (
            <p>Your Hidden units now fire only when you say so, whatever their triggers.</p>
          )}
        </>
      )}
      {briefing && <h3>Briefing</h3>}
      {briefing?.lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
      <h3>Conditions</h3>
      <Stats stats={conditions} />
      <details>
        <summary>Intel</summary>
        <IntelTable intel={intel.filter((it) => it !== briefing)} />
      </details>
      {seat && in_operation && (
        <button type="button" className="danger" onClick={() => setGivingUp(true)}>
          Give up this Sortie
        </button>
      )}
      {givingUp && (
        <Confirm
          title="Give up this Sortie?"
          verb="Give up"
          onConfirm={() => command({ do: "give-up" })}
          onClose={() => setGivingUp(false)}
        >
          Your whole team loses it, once any action under way is over. The Operation goes on if it
          has a way to.
        </Confirm>
      )}
    </div>
  );
}
