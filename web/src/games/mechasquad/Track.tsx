import { Help } from "../../ui/Help";
import { capital } from "../../ui/words";
import { Beast } from "./art";
import type { Page } from "./page";

/** The monster, its life boxes by state, and what else hangs over the whole squad. */
export function Track({ page: { monster, city, heads } }: { page: Page }) {
  const whole = monster.track.reduce((sum, { boxes }) => sum + boxes, 0);
  let before = 0;
  return (
    <section className="sq-monster" data-mood={monster.state} aria-label="The monster">
      <Beast key={monster.life} fallen={monster.life === 0} />
      <header>
        <h2>
          {monster.name} <b>{monster.life}</b>
          <small>/{whole}</small>
        </h2>
        {monster.bonuses.map((bonus) => (
          <span key={bonus} className="sq-chip good">
            {capital(bonus)}
          </span>
        ))}
        {city.countdown !== null && (
          <span className="sq-chip bad">Meltdown in {city.countdown}</span>
        )}
        <Help
          className="sq-coin"
          text={`The overload coin. The next 6 that anyone keeps harms ${heads ? "their mecha" : "the city"}.`}
        >
          {heads ? "Heads" : "Tails"}
        </Help>
      </header>
      <ol>
        {monster.track.map(({ state, boxes, help }, band) => {
          const crossed = whole - monster.life - before;
          before += boxes;
          return (
            <li
              key={band}
              data-mood={state}
              aria-current={crossed >= 0 && crossed < boxes}
              style={{ flexGrow: boxes }}
            >
              <span
                className="boxes"
                style={{ gridTemplateColumns: `repeat(${Math.ceil(boxes / 2)}, 1fr)` }}
              >
                {Array.from({ length: boxes }, (_, box) => (
                  <i key={box} className={box < crossed ? "crossed" : ""} />
                ))}
              </span>
              <Help text={`${capital(state)}: ${help}`}>{state}</Help>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
