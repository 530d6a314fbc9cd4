import type { Catalogue } from "../own";
import { kindName } from "./parts";

interface Props {
  label: string;
  catalogue: Catalogue;
  value: unknown;
  onChange: (value: unknown) => void;
}

/** As in a file's stores: under its kind, a bundled part's id or the whole part. */
type Gift = Record<string, string | { name: string }> & { count?: number };

/** The parts that a reward brings. */
export function Gifts({ label, catalogue, value, onChange }: Props) {
  const gifts = value as Gift[];
  const kinds = Object.entries(catalogue.parts);
  const nameOf = (gift: Gift) => {
    const [kind = "", bundled = []] = kinds.find(([kind]) => kind in gift) ?? [];
    const part = gift[kind];
    const name =
      typeof part === "object" ? part.name : bundled.find(({ id }) => id === part)?.label;
    return gift.count && gift.count > 1 ? `${gift.count} × ${name}` : name;
  };
  return (
    <div className="depot-field whole">
      <small>{label}</small>
      <div className="depot-row depot-acts">
        {gifts.map((gift, place) => (
          <button
            key={place}
            type="button"
            title="Take it out"
            onClick={() => onChange(gifts.toSpliced(place, 1))}
          >
            {nameOf(gift)} ×
          </button>
        ))}
      </div>
      <select
        aria-label="Add a part"
        value=""
        onChange={({ target }) => onChange([...gifts, JSON.parse(target.value)])}
      >
        <option value="">Add a part…</option>
        {kinds.map(([kind, parts]) => (
          <optgroup key={kind} label={kindName(kind)}>
            {parts.map(({ id, label }) => (
              <option key={id} value={JSON.stringify({ [kind]: id })}>
                {label}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
    </div>
  );
}
