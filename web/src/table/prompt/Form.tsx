import type { FormField, Tool } from "../../api/types";
import { DieFace } from "../../ui/Dice";
import type { Aim } from "../useAim";

const MOST_BUTTONS = 5;

/** A folded panel: several small choices, and dice picked by clicking them. */
export function Form({ tool, aim }: { tool: Tool; aim: Aim }) {
  const { choices = {}, dice = [] } = aim.sketch;
  const pick = (place: number) => {
    const picked = dice.includes(place)
      ? dice.filter((other) => other !== place)
      : [...dice, place];
    aim.change({ sketch: { choices, dice: picked.toSorted((a, b) => a - b) } });
  };
  return (
    <div className="form">
      {tool.pool && (
        <fieldset className="pick-dice">
          <legend>{tool.pool.label}</legend>
          {tool.pool.dice.map((die, place) => (
            <button
              key={place}
              type="button"
              aria-pressed={dice.includes(place)}
              disabled={tool.locked_dice.includes(place)}
              onClick={() => pick(place)}
            >
              <DieFace die={die} />
            </button>
          ))}
        </fieldset>
      )}
      {tool.fields.map((field) => (
        <Field
          key={field.id}
          field={field}
          value={choices[field.id]}
          onChange={(value) =>
            aim.change({ sketch: { dice, choices: { ...choices, [field.id]: value } } })
          }
        />
      ))}
    </div>
  );
}

function Field({
  field,
  value,
  onChange,
}: {
  field: FormField;
  value?: string;
  onChange: (id: string) => void;
}) {
  const chosen = field.choices.find(({ id }) => id === value) ?? field.choices[0];
  return (
    <fieldset data-field={field.id}>
      <legend>{field.label}</legend>
      {field.choices.length > MOST_BUTTONS ? (
        <select
          aria-label={field.label}
          value={chosen?.id}
          onChange={(event) => onChange(event.target.value)}
        >
          {field.choices.map(({ id, label }) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
        </select>
      ) : (
        <div className="segments">
          {field.choices.map(({ id, label, help }) => (
            <button
              key={id}
              type="button"
              title={help}
              aria-pressed={id === chosen?.id}
              onClick={() => onChange(id)}
            >
              {label}
            </button>
          ))}
        </div>
      )}
      {chosen?.help && <p className="note">{chosen.help}</p>}
    </fieldset>
  );
}
