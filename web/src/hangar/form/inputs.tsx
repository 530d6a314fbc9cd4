import { useId, useState } from "react";
import { Portrait } from "../../art/Figure";
import { SILHOUETTES } from "../../art/silhouettes";
import { LOOK_NAMES } from "../../board/looks";
import { usePlugin } from "../../games/plugin";
import { Dialog } from "../../ui/Dialog";
import { plain } from "../../ui/words";
import { listOf, textOf } from "../data";
import { useBench } from "../workshop";
import { Flaws, pathKey, useFlaws } from "./Flaws";
import { NumberInput } from "./Stepper";
import { type FieldProps, type Schema, sortOf } from "./schema";

const MOST_CHIPS = 12;
const LONG_HELP = 85;

const isProse = (schema: Schema) =>
  schema["x-format"] === "text" || (schema.maxLength ?? 0) > LONG_HELP;

const hasManyChoices = ({ items }: Schema) => (items?.enum?.length ?? 0) > MOST_CHIPS;

const helpFor = (schema: Schema, choice: unknown) =>
  schema.enumDescriptions?.[schema.enum?.indexOf(choice) ?? -1];

/** A field of one value, with its label, its help and its problems. */
export function Cell(props: FieldProps) {
  const { schema, value, path, label } = props;
  const id = useId();
  const sort = sortOf(schema);
  const isWide = isProse(schema) || (sort === "tags" && !hasManyChoices(schema));
  const help = helpFor(schema, value ?? schema.default) ?? schema.description;
  const isWordy = (schema.description?.length ?? 0) > LONG_HELP;
  const isFlawed = useFlaws(path).length > 0;
  return (
    <div
      className={`cell is-${sort}${isWide ? " wide" : isWordy ? " wordy" : ""}${isFlawed ? " flawed" : ""}`}
      data-path={pathKey(path)}
    >
      <label htmlFor={id}>{label}</label>
      <Input {...props} id={id} />
      {help && <small>{help}</small>}
      <Flaws path={path} />
    </div>
  );
}

export function Input(props: FieldProps & { id?: string }) {
  const { schema, value, path, label, id, onChange } = props;
  const shown = value ?? schema.default;
  const named = { id, "aria-label": label };
  if (path.at(-1) === "art") return <ArtInput {...props} />;
  if (path.at(-1) === "look") return <Choice {...props} schema={{ ...schema, enum: LOOK_NAMES }} />;
  if (schema.enum) return <Choice {...props} />;
  if (schema.type === "array") return <Chips {...props} />;
  if (schema.type === "boolean")
    return (
      <input
        {...named}
        type="checkbox"
        checked={shown === true}
        onChange={({ target }) => onChange(target.checked)}
      />
    );
  if (schema.type === "integer" || schema.type === "number")
    return (
      <NumberInput
        id={id}
        label={label}
        value={typeof value === "number" ? value : undefined}
        usual={typeof schema.default === "number" ? schema.default : undefined}
        least={schema.minimum}
        most={schema.maximum}
        step={schema.multipleOf ?? (schema.type === "number" ? 0.25 : 1)}
        onChange={onChange}
      />
    );
  const type = (text: string) =>
    onChange(!text ? undefined : schema.anyOf && /^-?\d+$/.test(text) ? Number(text) : text);
  const common = {
    ...named,
    value: textOf(value),
    placeholder: textOf(schema.default),
    maxLength: schema.maxLength,
  };
  if (isProse(schema))
    return <textarea {...common} rows={1} onChange={({ target }) => type(target.value)} />;
  return (
    <input
      {...common}
      {...(schema["x-format"] === "dice" && { placeholder: "2d6+1", spellCheck: false })}
      autoComplete="off"
      onChange={({ target }) => type(target.value)}
    />
  );
}

function Choice({ schema, value, label, id, onChange }: FieldProps & { id?: string }) {
  const choices = schema.enum ?? [];
  const shown = value ?? schema.default;
  const isListed = choices.includes(shown);
  return (
    <select
      id={id}
      aria-label={label}
      value={textOf(shown)}
      onChange={({ target }) => onChange(choices.find((it) => `${it}` === target.value))}
    >
      {!choices.includes("") && (schema.optional || shown == null) && (
        <option value="">None</option>
      )}
      {!isListed && shown != null && <option>{textOf(shown)}</option>}
      {choices.map((choice) => (
        <option key={`${choice}`} value={`${choice}`}>
          {plain(`${choice}`) || "None"}
        </option>
      ))}
    </select>
  );
}

/** Of a long list, only those that are on show as chips. */
function Chips({ schema, value, label, id, onChange }: FieldProps & { id?: string }) {
  const on = typeof value === "string" ? [value] : listOf(value);
  const { items = {} } = schema;
  const all = items.enum ?? [];
  const isLong = hasManyChoices(schema);
  const toggle = (choice: unknown) => {
    const next = on.includes(choice) ? on.filter((it) => it !== choice) : [...on, choice];
    onChange(next.length ? next : undefined);
  };
  return (
    <fieldset className="chips" aria-label={label}>
      {[...new Set(isLong ? on : [...all, ...on])].map((choice) => (
        <button
          key={`${choice}`}
          type="button"
          aria-pressed={on.includes(choice)}
          title={helpFor(items, choice)}
          onClick={() => toggle(choice)}
        >
          {plain(textOf(choice))}
        </button>
      ))}
      {isLong && (
        <select id={id} value="" onChange={({ target }) => toggle(target.value)}>
          <option value="">Add…</option>
          {all
            .filter((choice) => !on.includes(choice))
            .map((choice) => (
              <option key={`${choice}`} value={`${choice}`}>
                {[plain(`${choice}`), helpFor(items, choice)].filter(Boolean).join(": ")}
              </option>
            ))}
        </select>
      )}
    </fieldset>
  );
}

function ArtInput({ schema, value, label, id, onChange }: FieldProps & { id?: string }) {
  const { game, workshop } = useBench();
  const own = usePlugin(game).value?.silhouettes;
  const [open, setOpen] = useState(false);
  const art = textOf(value ?? schema.default);
  const take = (choice?: string) => {
    onChange(choice);
    setOpen(false);
  };
  return (
    <>
      <button id={id} type="button" className="art" onClick={() => setOpen(true)}>
        {art && <Portrait art={art} team="" />} {plain(art) || "Automatic"}
      </button>
      {open && (
        <Dialog title={label} className="picker" onClose={() => setOpen(false)}>
          <div className="arts">
            {(workshop.arts ?? Object.keys({ ...own, ...SILHOUETTES })).map((choice) => (
              <button
                key={choice}
                type="button"
                aria-pressed={choice === art}
                onClick={() => take(choice)}
              >
                <Portrait art={choice} team="" /> {plain(choice)}
              </button>
            ))}
            {schema.optional && (
              <button type="button" aria-pressed={!art} onClick={() => take()}>
                Automatic
              </button>
            )}
          </div>
        </Dialog>
      )}
    </>
  );
}
