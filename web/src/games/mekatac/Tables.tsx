import type { components } from "../../api/schema";
import type { View } from "../../api/types";
import { DieFace } from "../../ui/Dice";
import type { PlayProps } from "../plugin";

const tablesOf = (view: View) => view.own as components["schemas"]["mekatac.own"];

export function Deck({ view }: PlayProps) {
  const { cards, left_to_draw, deck_origin } = tablesOf(view);
  if (!cards.length) return <p className="meka-table">This game is played without cards.</p>;
  return (
    <section className="meka-table" aria-label="The deck">
      <p>
        <b>{left_to_draw}</b> left to draw, and never reshuffled.{" "}
        <span className={`origin ${deck_origin}`}>{deck_origin}</span>
      </p>
      <ul>
        {cards.map(({ id, name, text, copies, discarded }) => (
          <li key={id}>
            <span className="meka-sign" data-sign={id} />
            <span>
              <b>{name}</b> <small>{text}</small>
            </span>
            <small className="meka-count">
              {discarded} of {copies} gone
            </small>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Criticals({ view }: PlayProps) {
  const { criticals, critical_at } = tablesOf(view);
  return (
    <section className="meka-table" aria-label="Critical hits">
      <p>
        An attack that deals <b>{critical_at}</b> or more also rolls a D12.
      </p>
      <ul>
        {criticals.map(({ faces, name, text }) => (
          <li key={name}>
            <span className="meka-faces">
              {faces.map((face) => (
                <DieFace
                  key={face}
                  die={{ face, sides: 12, mark: "plain", colour: "", rerolled: false }}
                />
              ))}
            </span>
            <span>
              <b>{name}</b> <small>{text}</small>
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
