import { useState } from "react";
import type { FormField, Prompt, Tool } from "../api/types";
import type { PlayProps } from "../games/plugin";
import { Forecast, hasForecast } from "../table/prompt/Forecast";
import { useJudgement } from "../table/useJudgement";
import { IconButton } from "../ui/Icon";

export const REPORT = "report";
const BACK = "back";
const MOST_BUTTONS = 7;

type Said = Record<string, string>;

/** What the players see on their table, with what it comes to as they fill it in. */
export function Report({ prompt, tool, play }: { prompt: Prompt; tool: Tool; play: PlayProps }) {
  const [choices, setChoices] = useState<Said>({});
  const [unfolded, setUnfolded] = useState(false);
  const said = { ...Object.fromEntries(tool.fields.map((it) => [it.id, it.value])), ...choices };
  const answer = { do: REPORT, choices };
  const { judgement, current } = useJudgement(play.preview, answer);
  const { preview, refusal } = judgement ?? {};
  const asked = tool.fields.filter(
    ({ needs: [other, ...values] }) => !other || values.includes(said[other] ?? ""),
  );
  const mayBack = prompt.options.some(({ id }) => id === BACK);
  const isFolded = (field: FormField) => field.rare && field.value === plainest(field);
  const rows = (fields: FormField[]) => (
    <Rows fields={fields} said={said} say={(id, to) => setChoices({ ...choices, [id]: to })} />
  );
  return (
    <div className={`companion-report${mayBack ? " weighed" : ""}`}>
      {rows(asked.filter((field) => !isFolded(field)))}
      {asked.some(isFolded) && (
        <button
          type="button"
          className="quiet"
          aria-expanded={unfolded}
          onClick={() => setUnfolded(!unfolded)}
        >
          {unfolded ? "Less" : "More about the table…"}
        </button>
      )}
      {unfolded && rows(asked.filter(isFolded))}
      {hasForecast(preview) && <Forecast preview={preview} />}
      <footer>
        {refusal && (
          <p className="refusal" role="alert">
            {refusal}
          </p>
        )}
        {mayBack && (
          <button type="button" data-option={BACK} onClick={() => play.answer(BACK)}>
            Back
          </button>
        )}
        <button
          type="button"
          className="primary confirm"
          disabled={current && !!refusal}
          onClick={() => play.answer(answer)}
        >
          {tool.label}
          {preview?.summary && <small>{preview.summary}</small>}
        </button>
      </footer>
    </div>
  );
}

const plainest = ({ choices, least }: FormField) => choices[0]?.id ?? `${least}`;

interface RowProps {
  said: Said;
  say: (id: string, value: string) => void;
}

/** Switches of one group share a row, where the first of them stands. */
function Rows({ fields, said, say }: RowProps & { fields: FormField[] }) {
  const switches = fields.filter(({ input }) => input === "switch");
  return fields.map((field) => {
    if (field.input !== "switch") return <Row key={field.id} {...{ field, said, say }} />;
    const group = switches.filter((other) => other.group === field.group);
    return (
      group[0] === field && (
        <fieldset key={field.id} aria-label={field.group || "Also"}>
          {field.group && <legend>{field.group}</legend>}
          <div className="segments switches">
            {group.map(({ id, label }) => (
              <button
                key={id}
                type="button"
                data-field={id}
                aria-pressed={said[id] === "yes"}
                onClick={() => say(id, said[id] === "yes" ? "no" : "yes")}
              >
                {label}
              </button>
            ))}
          </div>
        </fieldset>
      )
    );
  });
}

function Row({ field, said, say }: RowProps & { field: FormField }) {
  const { id, label, least, most } = field;
  const value = Number(said[id]);
  const [typed, setTyped] = useState<string>();
  const set = (to: number) => say(id, `${Math.max(least, Math.min(most, to))}`);
  const nudge = (to: number) => {
    setTyped(undefined);
    set(to);
  };
  const count = most - least + 1;
  const figures = () => Array.from({ length: count }, (_, index) => `${least + index}`);
  const choices =
    field.input === "choice"
      ? field.choices
      : count <= MOST_BUTTONS && figures().map((figure) => ({ id: figure, label: figure }));
  return (
    <fieldset data-field={id}>
      <legend>{label}</legend>
      {choices ? (
        <div className="segments">
          {choices.map((choice) => (
            <button
              key={choice.id}
              type="button"
              aria-pressed={choice.id === said[id]}
              onClick={() => say(id, choice.id)}
            >
              {choice.label}
            </button>
          ))}
        </div>
      ) : (
        <div className="companion-dial">
          <input
            type="range"
            aria-label={label}
            min={least}
            max={most}
            value={value}
            onChange={({ target }) => nudge(Number(target.value))}
          />
          <IconButton icon="minus" label="One less" onClick={() => nudge(value - 1)} />
          <input
            type="number"
            inputMode="numeric"
            aria-label={`Type it: ${label}`}
            min={least}
            max={most}
            value={typed ?? value}
            onFocus={({ target }) => target.select()}
            onBlur={() => setTyped(undefined)}
            onChange={({ target }) => {
              const figure = Math.round(target.valueAsNumber);
              // The 1 of 12 may be below the least, but what is shown must not be above the most.
              setTyped(figure > most ? undefined : target.value);
              if (Number.isFinite(figure)) set(figure);
            }}
          />
          <IconButton icon="plus" label="One more" onClick={() => nudge(value + 1)} />
        </div>
      )}
    </fieldset>
  );
}
