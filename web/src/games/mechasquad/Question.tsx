import type { ReactNode } from "react";
import type { Answer, Preview, Prompt } from "../../api/types";
import { Forecast } from "../../table/prompt/Forecast";
import { Reasons } from "../../table/prompt/Options";
import { useJudgement } from "../../table/useJudgement";
import { useFocusedWhenNew } from "../../ui/focus";
import { useKeys } from "../../ui/useKeys";
import type { PlayProps } from "../plugin";
import { Shape } from "./art";
import { Ability } from "./PilotSheet";
import { type Page, pageOf, type Square } from "./page";
import { type Pencil, usePencil } from "./pencil";
import { centreOf, flipped, nearest, placesOf, shapeOf, turned } from "./shapes";

const HOW: Record<string, string> = {
  "free-box": "Pick a box on your grid.",
  box: "Pick a box on your grid.",
  trail: "Point at the map. Large dots show where it fits this way round.",
};

function howToAnswer({ kind, options }: Prompt) {
  if (kind !== "fate") return HOW[kind];
  const isBlack = ({ id }: { id: string }) => id.startsWith("black:");
  if (options.every(isBlack)) return "Pick a slot for the black die, or drag it there.";
  return options.some(isBlack)
    ? "Pick the die to keep, or a slot for the black die. You can drag them too."
    : "Pick the die to keep, or drag it to your zone.";
}

/** Choices that are made on the sheet alone, and so get no button here. */
const ON_THE_SHEET = /^(box:|red:|white:|black:|use:)/;

const usesOf = ({ prompt }: Pencil, start: string) =>
  prompt?.options.filter(({ id }) => id.startsWith(`use:${start}:`)) ?? [];

/** What the pencilled choice would do, and the button that inks it. */
export function Question(play: PlayProps & { prompt: Prompt }) {
  const { prompt, answer } = play;
  const page = pageOf(play.view);
  const pencil = usePencil(play);
  const chosen = prompt.options.find(({ id }) => id === pencil.option);
  const thrown = page.turn.dice.flatMap(({ rerollable }, place) =>
    rerollable && !pencil.held?.includes(place) ? [place] : [],
  );
  const reroll = thrown.length && !pencil.ability ? { do: "reroll", dice: thrown } : undefined;
  const weighed: Answer | undefined = reroll ?? (chosen?.tool ? chosen.id : undefined);
  const judged = useJudgement(play.preview, weighed).judgement?.preview;
  const preview = chosen?.preview ?? judged;
  const usual = chosen?.id ?? reroll ?? prompt.default;
  const faces = usesOf(pencil, `${pencil.ability}:${pencil.die}`);
  const steps = faces.length
    ? faces
    : prompt.options.filter(({ id, tool }) => !tool && !id.startsWith("use:"));
  const step = (by: number, byRows = false) =>
    prompt.kind !== "trail" &&
    (() => {
      const at = steps.findIndex(({ id }) => id === pencil.option);
      const inColumn = byRows
        ? boxesBeyond(page, pencil.option, by).find(pencil.offers)
        : undefined;
      const next =
        steps.find(({ id }) => id === inColumn) ??
        steps.at(at < 0 ? Math.min(by, 0) : (at + by) % steps.length);
      pencil.mark({ option: next?.id, ability: faces.length ? pencil.ability : undefined });
      element.current?.focus();
    });
  const element = useFocusedWhenNew();
  const hint = () => {
    element.current?.focus();
    showHint(play, page, pencil);
  };
  useKeys({
    Enter: () => answer(usual),
    h: hint,
    ArrowRight: step(1),
    ArrowDown: step(1, true),
    ArrowLeft: step(-1),
    ArrowUp: step(-1, true),
  });
  const listed = prompt.options.filter(({ id, tool }) => !tool && !ON_THE_SHEET.test(id));
  const unseen = !chosen && prompt.options.find((it) => it.id === usual && !listed.includes(it));
  return (
    <div ref={element} className="question sq-question" tabIndex={-1}>
      {prompt.kind === "trail" && <Turning page={page} pencil={pencil} />}
      {prompt.kind === "attack" && <Abilities page={page} pencil={pencil} />}
      <div className="options">
        {chosen && !listed.includes(chosen) && (
          <Ink
            primary
            onEnter
            label={chosen.tool === "draw" ? "Draw it here" : chosen.label}
            preview={prompt.kind === "fate" ? null : preview}
            onClick={() => answer(chosen.id)}
          />
        )}
        {reroll && (
          <Ink
            primary
            onEnter={usual === reroll}
            label={`Re-roll ${thrown.length} ${thrown.length > 1 ? "dice" : "die"}`}
            preview={judged}
            onClick={() => answer(reroll)}
            onPoint={() => pencil.mark({ option: undefined })}
          />
        )}
        {listed.map((option) => (
          <Ink
            key={option.id}
            label={option.label}
            preview={option.preview}
            option={option.id}
            pencilled={option === chosen}
            onEnter={option.id === usual}
            onClick={() => answer(option.id)}
            onPoint={() => pencil.mark({ option: option.id })}
          />
        ))}
        <button
          type="button"
          className="quiet sq-hint"
          title="Pencil in the veteran’s choice (H)"
          onClick={hint}
        >
          Hint
        </button>
      </div>
      {!chosen && (
        <p className="note">
          {reroll ? "Pick the dice that you want to hold." : howToAnswer(prompt)}
        </p>
      )}
      <p className="note keyboard">
        {reroll || (pencil.ability && faces.length < 2)
          ? "Number keys pick dice."
          : "Arrow keys choose."}{" "}
        {prompt.options.some(({ id }) => id.startsWith("use:")) && "A picks an ability. "}
        {unseen && `Enter takes “${unseen.label}”.`}
      </p>
      {preview && <Forecast preview={preview} />}
      <Reasons barred={prompt.offer.barred} />
    </div>
  );
}

/** The options for the grid's boxes below a pencilled one, or above it, the nearest first. */
function boxesBeyond({ pilots: [pilot] }: Page, option: string | undefined, by: number) {
  const [kind, box] = option?.split(":") ?? [];
  if (kind !== "box" || !pilot) return [];
  return pilot.grid.map((row, n) => `box:${Number(box) + by * (n + 1) * row.length}`);
}

interface InkProps {
  label: ReactNode;
  preview?: Preview | null;
  primary?: boolean;
  option?: string;
  pencilled?: boolean;
  /** Enter would press it. */
  onEnter?: boolean;
  onClick: () => void;
  onPoint?: () => void;
}

function Ink({ label, preview, primary, option, pencilled, onEnter, onClick, onPoint }: InkProps) {
  return (
    <button
      type="button"
      className={`option${primary ? " primary confirm" : ""}`}
      data-option={option}
      data-pencilled={pencilled || undefined}
      onClick={onClick}
      onPointerEnter={(event) => event.pointerType === "mouse" && onPoint?.()}
      onFocus={(event) => event.target.matches(":focus-visible") && onPoint?.()}
    >
      <span>
        {label}
        {preview?.summary && <small>{preview.summary}</small>}
      </span>
      {onEnter && <kbd>Enter</kbd>}
    </button>
  );
}

/** Pencils in the veteran's choice, just as the player would have. */
async function showHint({ hint }: PlayProps, { city, turn }: Page, { mark }: Pencil) {
  const option = (await hint())?.option;
  if (!option) return;
  const [kind, first = "", second] = option.id.split(":");
  const place = city.places.find(({ id }) => id === option.id);
  const held = turn.dice.flatMap((_, die) =>
    kind === "reroll" && first.includes(`${die}`) ? [] : [die],
  );
  mark({
    option: kind === "reroll" ? undefined : option.id,
    shape: place && shapeOf(place),
    held,
    ability: kind === "use" ? first : undefined,
    die: kind === "use" ? Number(second) : undefined,
  });
}

function Turning({ page: { city }, pencil }: { page: Page; pencil: Pencil }) {
  const shape = pencil.shape ?? city.figure;
  const ghost = city.places.find(({ id }) => id === pencil.option);
  const facing = placesOf(city.places, shape);
  const show = (next: Square[]) => {
    const place = nearest(
      placesOf(city.places, next),
      centreOf(ghost?.squares ?? city.trail.at(-1) ?? [city.start]),
    );
    pencil.mark({ shape: next, option: place?.id });
  };
  const step = (by: number) => () => {
    const at = ghost ? facing.indexOf(ghost) + by : 0;
    pencil.mark({ option: facing.at(at % facing.length)?.id });
  };
  const [turn, flip] = [() => show(turned(shape)), () => show(flipped(shape))];
  useKeys({
    r: turn,
    f: flip,
    ArrowRight: step(1),
    ArrowDown: step(1),
    ArrowLeft: step(-1),
    ArrowUp: step(-1),
  });
  return (
    <div className="sq-turning">
      <span>
        <Shape squares={shape} />
      </span>
      <button type="button" onClick={turn}>
        Turn <kbd>R</kbd>
      </button>
      <button type="button" onClick={flip}>
        Flip <kbd>F</kbd>
      </button>
      <button type="button" disabled={!facing.length} onClick={step(1)}>
        {facing.length ? "Next" : "No room"} <kbd>→</kbd>
      </button>
    </div>
  );
}

function Abilities({ page: { pilots, turn }, pencil }: { page: Page; pencil: Pencil }) {
  const lines =
    pilots
      .find(({ seat }) => seat === turn.seat)
      ?.lines.filter(({ id }) => usesOf(pencil, id).length) ?? [];
  const faces = usesOf(pencil, `${pencil.ability}:${pencil.die}`);
  const take = (ability?: string) => pencil.mark({ ability, die: undefined, option: undefined });
  useKeys({ a: () => take(lines[lines.findIndex(({ id }) => id === pencil.ability) + 1]?.id) });
  if (turn.abilities_locked)
    return <p className="note">The hit has locked your abilities this turn.</p>;
  return (
    lines.length > 0 && (
      <div className="sq-abilities">
        {lines.map((line) => (
          <button
            key={line.id}
            type="button"
            className="sq-ability gained"
            data-ability={line.id}
            aria-pressed={pencil.ability === line.id}
            onClick={() => take(pencil.ability === line.id ? undefined : line.id)}
          >
            <Ability line={line} />
          </button>
        ))}
        {pencil.ability && !faces.length && <small>Now pick a die.</small>}
        {faces.length > 1 &&
          faces.map(({ id, label }) => (
            <button key={id} {...pencil.choice(id)} aria-label={label}>
              {id.at(-1)}
            </button>
          ))}
      </div>
    )
  );
}
