import type { Card, Side, View } from "../../api/types";
import { Emblem, Portrait } from "../../art/Figure";
import { useTeam } from "../../art/livery";
import { Meter, Stats } from "../../ui/figures";
import type { Aim } from "../useAim";

export function Score({ side, awaited }: { side: Side; awaited: boolean }) {
  return (
    <section
      className={`side ${useTeam(side.team).className}${awaited ? " awaited" : ""}`}
      aria-label={side.team}
    >
      <h2>
        <Emblem team={side.team} /> {side.team}
      </h2>
      <Stats stats={side.stats} />
      {side.gauges.map((gauge, index) => (
        <Meter key={index} gauge={gauge} />
      ))}
      {side.unseen_cards > 0 && (
        <Stats
          stats={[{ label: "Cards", value: `${side.unseen_cards}`, help: "", tone: "plain" }]}
        />
      )}
    </section>
  );
}

export function Hand({ cards, aim }: { cards: Card[]; aim: Aim }) {
  return (
    cards.length > 0 && (
      <section className="hand" aria-label="Your hand">
        {cards.map((card, index) => {
          const playable = aim.optionsOn(card.id).length > 0;
          return (
            <button
              key={index}
              type="button"
              className={`card${playable ? " playable" : ""}`}
              data-card={card.id}
              aria-disabled={!playable}
              onClick={() => playable && aim.change({ chooser: card.id })}
            >
              <b>{card.name}</b>
              <small>{card.text}</small>
            </button>
          );
        })}
      </section>
    )
  );
}

function bringIntoSight(item: HTMLElement | null) {
  item?.scrollIntoView({ block: "nearest", inline: "center" });
}

export function ActivationOrder({ view, inspect }: { view: View; inspect: (id: string) => void }) {
  return (
    view.order.length > 0 && (
      <ol className="order" aria-label="Activation order">
        {view.order.map((id, index) => {
          const sheet = view.sheets.find((each) => each.id === id);
          const token = view.scene?.tokens.find((each) => each.id === id);
          return (
            sheet && (
              <li
                key={index}
                ref={token?.active ? bringIntoSight : undefined}
                aria-current={token?.active}
                className={token?.acted && !token.active ? "acted" : ""}
              >
                <button
                  type="button"
                  title={sheet.name}
                  aria-label={sheet.name}
                  onClick={() => inspect(id)}
                >
                  <Portrait art={sheet.art} team={sheet.team} />
                  <Emblem team={sheet.team} />
                </button>
              </li>
            )
          );
        })}
      </ol>
    )
  );
}
