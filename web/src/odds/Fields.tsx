import { NumberInput } from "../hangar/form/Stepper";
import type { Attack, Flag, Pickable } from "./api";

const MOST_CHIPS = 12;
const UNITS = ["attacker", "weapon", "target"];

interface Props {
  flags: Flag[];
  attack: Attack;
  change: (name: string, value: unknown) => void;
}

/** Switches come first, as chips, since they are what changes from one shot to the next. */
export function Fields({ flags, attack, change }: Props) {
  const usable = flags.filter((it) => !it.input.startsWith("choice") || it.choices.length);
  const [switches, rows] = [true, false].map((is) =>
    usable.filter((it) => (it.input === "switch") === is),
  ) as [Flag[], Flag[]];
  const chips = switches.length > 0 && (
    <div className="odds-chips">
      {switches.map(({ name, title, help }) => (
        <button
          key={name}
          type="button"
          title={help}
          aria-pressed={Boolean(attack[name])}
          onClick={() => change(name, attack[name] ? undefined : true)}
        >
          {title}
        </button>
      ))}
    </div>
  );
  const chipsLead = switches.length > 1 && rows.every((it) => it.group !== "numbers");
  return (
    <>
      {chipsLead && chips}
      <div className="odds-rows">
        {rows.map((flag) => (
          <Row
            key={flag.name}
            flag={flag}
            value={attack[flag.name]}
            set={(value) => change(flag.name, value)}
          />
        ))}
      </div>
      {!chipsLead && chips}
    </>
  );
}

function Row({ flag, value, set }: { flag: Flag; value: unknown; set: (value: unknown) => void }) {
  const { title, help, choices, usual } = flag;
  if (flag.input === "choices")
    return (
      <Chips
        title={title}
        choices={choices}
        picked={Array.isArray(value) ? value : []}
        onChange={(picked) => set(picked.length ? picked : undefined)}
      />
    );
  if (flag.input === "number")
    return (
      <div className="odds-row" title={help}>
        <span>{title}</span>
        <NumberInput
          label={title}
          value={typeof value === "number" ? value : undefined}
          usual={typeof usual === "number" ? usual : undefined}
          least={flag.least ?? undefined}
          most={flag.most ?? undefined}
          onChange={set}
        />
      </div>
    );
  const shared = {
    "aria-label": title,
    value: `${value ?? usual ?? ""}`,
    onChange: ({ target }: { target: { value: string } }) => set(target.value || undefined),
  };
  return (
    <div className="odds-row" title={help}>
      <span>{title}</span>
      {flag.input === "text" ? (
        <input {...shared} autoCapitalize="off" autoComplete="off" spellCheck={false} />
      ) : (
        <select {...shared}>
          {usual === null && (
            <option value="">
              {flag.group === "units" && !UNITS.includes(flag.name) ? "Usual" : "None"}
            </option>
          )}
          <Options choices={choices} />
        </select>
      )}
    </div>
  );
}

function Options({ choices }: { choices: Pickable[] }) {
  const listed = (own: boolean) =>
    choices
      .filter((it) => it.own === own)
      .map(({ id, label }) => (
        <option key={id} value={id}>
          {label}
        </option>
      ));
  if (!choices.some((it) => it.own)) return listed(false);
  return (
    <>
      <optgroup label="Yours">{listed(true)}</optgroup>
      <optgroup label="Bundled">{listed(false)}</optgroup>
    </>
  );
}

interface ChipsProps {
  title: string;
  choices: Pickable[];
  picked: string[];
  onChange: (picked: string[]) => void;
  /** With this label, or with too many choices, only those picked are chips; a list adds more. */
  adding?: string;
}

export function Chips({ title, choices, picked, onChange, adding }: ChipsProps) {
  const isPicked = ({ id }: Pickable) => picked.includes(id);
  const listed = adding ?? (choices.length > MOST_CHIPS ? `Add to ${title}` : "");
  return (
    <fieldset className="odds-several">
      <legend>{title}</legend>
      <div className="odds-chips">
        {(listed ? choices.filter(isPicked) : choices).map(({ id, label }) => (
          <button
            key={id}
            type="button"
            aria-pressed={picked.includes(id)}
            onClick={() =>
              onChange(picked.includes(id) ? picked.filter((it) => it !== id) : [...picked, id])
            }
          >
            {label}
          </button>
        ))}
        {listed && (
          <select
            aria-label={listed}
            value=""
            onChange={({ target }) => onChange([...picked, target.value])}
          >
            <option value="">Add…</option>
            <Options choices={choices.filter((it) => !isPicked(it))} />
          </select>
        )}
      </div>
    </fieldset>
  );
}
