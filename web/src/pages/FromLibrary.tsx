import { useListing } from "../api/library";
import type { Plan } from "../api/types";

interface Props {
  game: string;
  kind: string;
  label: string;
  /** What choosing nothing means. */
  usual: string;
  value?: Plan["map"];
  onChange: (id: string | null) => void;
}

const BROUGHT = "*";

/** A choice among the library's entries of one kind. An illegal draft is listed but cannot be had. */
export function FromLibrary({ game, kind, label, usual, value, onChange }: Props) {
  const { entries = [] } = useListing(game, kind);
  const isBrought = !!value && typeof value !== "string";
  const group = (title: string, own: boolean) => {
    const some = entries.filter((entry) => entry.own === own);
    return (
      some.length > 0 && (
        <optgroup label={title}>
          {some.map(({ id, name, appraisal: { legal, cost } }) => (
            <option key={id} value={id} disabled={!legal}>
              {name}
              {!legal ? " (not legal)" : cost && ` (${cost.spent} ${cost.unit})`}
            </option>
          ))}
        </optgroup>
      )
    );
  };
  return (
    <select
      aria-label={label}
      value={isBrought ? BROUGHT : (value ?? "")}
      onChange={({ target }) => onChange(target.value || null)}
    >
      <option value="">{usual}</option>
      {isBrought && (
        <option
          value={BROUGHT}
        >{`${"name" in value ? value.name : (value.data as { name?: string }).name}`}</option>
      )}
      {group("Yours", true)}
      {group("Bundled", false)}
    </select>
  );
}
