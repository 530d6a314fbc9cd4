import { type PointerEvent, useRef } from "react";
import { DieFace } from "../../ui/Dice";
import { useKeys } from "../../ui/useKeys";
import type { Page } from "./page";
import type { Pencil } from "./pencil";

type Turn = Page["turn"];
type Props = { turn: Turn; pencil: Pencil };

const COLOURS = ["red", "white"] as const;
const SLOTS = { ability: "Ability", extra: "+ Dice", reroll: "Re-roll" };
const DRAG_STARTS_AT = 8;

const Pips = ({ colour, face }: { colour: string; face: number }) => (
  <DieFace die={{ colour, face, sides: 6, mark: "plain", rerolled: false }} />
);

/** The pilot's zone, the dice just thrown, and the monster's zone. */
export function Tray({ turn, pencil }: Props) {
  const [pencilled, face] = (pencil.prompt?.kind === "fate" && pencil.option?.split(":")) || [];
  const space = (colour: (typeof COLOURS)[number], side: "own" | "enemy") => {
    const [first = 0, second = 0] = pencilled === colour ? (turn.rolled[colour] ?? []) : [];
    const shown =
      turn[side][colour] ??
      (first && (side === "own" ? Number(face) : first + second - Number(face)));
    return (
      <span key={colour} className={`sq-space ${colour}${turn[side][colour] ? "" : " faint"}`}>
        {shown > 0 && <Pips colour={colour} face={shown} />}
      </span>
    );
  };
  return (
    <section className="sq-tray" aria-label="Dice">
      <div className="sq-zone" data-drop="own">
        <h4>Your zone</h4>
        {COLOURS.map((colour) => space(colour, "own"))}
        {Object.entries(SLOTS).map(([slot, name]) => {
          const black =
            turn.slot === slot ? turn.own.black : face === slot && turn.rolled.black?.[0];
          const barred = pencil.prompt?.offer.barred.find(({ token }) => token === slot);
          return (
            <button
              key={slot}
              {...pencil.choice(`black:${slot}`)}
              className={`sq-space black${turn.slot === slot ? "" : " faint"}`}
              data-drop={slot}
              title={barred?.reason}
              aria-label={`Black die: ${name}`}
            >
              {black ? <Pips colour="black" face={black} /> : name}
            </button>
          );
        })}
      </div>
      <div className="sq-thrown">
        {turn.dice.length ? (
          <AttackDice turn={turn} pencil={pencil} />
        ) : (
          <FateDice turn={turn} pencil={pencil} />
        )}
      </div>
      <div className="sq-zone enemy" data-drop="enemy">
        <h4>Monster</h4>
        {COLOURS.map((colour) => space(colour, "enemy"))}
      </div>
    </section>
  );
}

function FateDice({ turn, pencil }: Props) {
  const drag = useDrag((option) => pencil.offers(option) && pencil.answer(option));
  const slots = Object.keys(SLOTS)
    .map((slot) => `black:${slot}`)
    .filter(pencil.offers);
  const nextSlot = slots[(slots.indexOf(pencil.option ?? "") + 1) % slots.length];
  return (
    <>
      {COLOURS.flatMap((colour) =>
        (turn.rolled[colour] ?? []).map((face, place, pair) => (
          <button
            key={`${colour} ${place} ${Object.keys(turn.rolled)}`}
            {...pencil.choice(`${colour}:${face}`)}
            {...drag({ own: `${colour}:${face}`, enemy: `${colour}:${pair[1 - place]}` })}
            aria-label={`Keep ${colour} ${face}`}
          >
            <Pips colour={colour} face={face} />
          </button>
        )),
      )}
      {turn.rolled.black?.map((face) => (
        <button
          key={`black ${Object.keys(turn.rolled)}`}
          type="button"
          disabled={!nextSlot}
          {...drag(Object.fromEntries(Object.keys(SLOTS).map((slot) => [slot, `black:${slot}`])))}
          onClick={() => pencil.mark({ option: nextSlot })}
          aria-label={`Black ${face}: try it in a slot`}
        >
          <Pips colour="black" face={face} />
        </button>
      ))}
    </>
  );
}

/** Lets a die follow the pointer, and gives the option for the place where it is dropped. */
function useDrag(dropped: (option: string) => void) {
  const from = useRef<{ x: number; y: number; moved: boolean }>(undefined);
  return (options: Record<string, string>) => ({
    onPointerDown: (event: PointerEvent<HTMLElement>) => {
      from.current = { x: event.clientX, y: event.clientY, moved: false };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove: ({ clientX, clientY, currentTarget }: PointerEvent<HTMLElement>) => {
      if (!from.current || !currentTarget.matches(":enabled")) return;
      const [x, y] = [clientX - from.current.x, clientY - from.current.y];
      from.current.moved ||= Math.hypot(x, y) > DRAG_STARTS_AT;
      if (from.current.moved) currentTarget.style.translate = `${x}px ${y}px`;
    },
    onLostPointerCapture: ({ clientX, clientY, currentTarget }: PointerEvent<HTMLElement>) => {
      const moved = from.current?.moved;
      from.current = undefined;
      currentTarget.style.translate = "";
      if (!moved) return;
      // Letting go would otherwise count as a click on the die as well.
      const ignore = (click: Event) => click.stopPropagation();
      addEventListener("click", ignore, true);
      setTimeout(() => removeEventListener("click", ignore, true));
      const place = document
        .elementFromPoint(clientX, clientY)
        ?.closest<HTMLElement>("[data-drop]");
      const option =
        options[place?.dataset.drop ?? ""] ?? (place?.closest('[data-drop="own"]') && options.own);
      if (option) dropped(option);
    },
  });
}

/** The focus leaves the ability that was picked, so that Enter inks its use. */
function pressByKey(die?: HTMLButtonElement | null) {
  die?.click();
  document.querySelector<HTMLElement>(".sq-question")?.focus();
}

function AttackDice({ turn, pencil }: Props) {
  const { held = [], ability, mark } = pencil;
  const scoring = turn.scoring[pencil.option?.replace("claim:", "") ?? ""] ?? [];
  const buttons = useRef<(HTMLButtonElement | null)[]>([]);
  useKeys(
    Object.fromEntries(
      turn.dice.map((_, place) => [place + 1, () => pressByKey(buttons.current[place])]),
    ),
  );
  return turn.dice.map(({ colour, face, rerollable, touched }, place) => {
    const uses =
      pencil.prompt?.options.filter(({ id }) => id.startsWith(`use:${ability}:${place}:`)) ?? [];
    const loose = rerollable && pencil.prompt?.kind === "attack" && !ability;
    const press = () =>
      ability
        ? mark({ die: place, option: uses.length === 1 ? uses[0]?.id : undefined })
        : mark({
            held: held.includes(place) ? held.filter((it) => it !== place) : [...held, place],
            option: undefined,
          });
    const note = loose ? (held.includes(place) ? "held" : "re-roll") : touched ? "changed" : "";
    return (
      <button
        key={`${place} ${face}`}
        type="button"
        className={`attack ${note}${scoring.includes(place) ? " scoring" : ""}`}
        ref={(button) => {
          buttons.current[place] = button;
        }}
        aria-keyshortcuts={place < 9 ? `${place + 1}` : undefined}
        data-die={place}
        disabled={!loose && !uses.length}
        aria-pressed={ability ? pencil.die === place : loose && held.includes(place)}
        onClick={press}
      >
        <Pips colour={colour} face={face} />
        <small>{note}</small>
      </button>
    );
  });
}
