import { type SubmitEvent, useState } from "react";
import type { Scene, Spot } from "../../../api/types";
import { cellsOf, LAYOUTS, outlineOf } from "../../../board/layout";
import type { Blank, Catalogue, Plan } from "../own";
import { Gifts } from "./Gifts";
import { Card, Chart, Choose, grouped, type RoomProps } from "./parts";

interface Props extends Pick<RoomProps, "send"> {
  plan: Plan;
  catalogue: Catalogue;
  /** Its map, if it is the next Sortie. */
  scene: Scene | null;
}

/** Changes are sent together, since one may need another: an objective and its hexes. */
export function PlanForm({ plan, catalogue, scene, send }: Props) {
  const [edits, setEdits] = useState<Record<string, unknown>>({});
  const saved = JSON.stringify(plan.blanks);
  const [seen, setSeen] = useState(saved);
  if (seen !== saved) {
    setSeen(saved);
    setEdits({});
  }
  const values = Object.fromEntries(
    plan.blanks.map(({ path, value }) => [path, edits[path] ?? value]),
  );
  const applying = plan.blanks.filter(({ needs }) =>
    Object.entries(needs).every(([path, wanted]) => wanted.includes(`${values[path]}`)),
  );
  const changes = Object.fromEntries(
    applying
      .filter(
        ({ path, value }) => path in edits && JSON.stringify(edits[path]) !== JSON.stringify(value),
      )
      .map(({ path }) => [path, edits[path]]),
  );
  const save = (event: SubmitEvent) => {
    event.preventDefault();
    send({ do: "amend", sortie: plan.key, changes });
  };
  return (
    <form className="depot-stack" onSubmit={save}>
      {grouped(applying, ({ group }) => group).map(([group, blanks]) => (
        <Card key={group} title={group}>
          <div className="depot-form">
            {blanks.map((blank) => (
              <Field
                key={blank.path}
                blank={blank}
                scene={scene}
                catalogue={catalogue}
                value={values[blank.path]}
                onChange={(value) => setEdits({ ...edits, [blank.path]: value })}
              />
            ))}
          </div>
        </Card>
      ))}
      {Object.keys(changes).length > 0 && (
        <div className="depot-row depot-save">
          <p className="grow">This Sortie has changes.</p>
          <button type="button" onClick={() => setEdits({})}>
            Discard
          </button>
          <button type="submit" className="primary">
            Save changes
          </button>
        </div>
      )}
    </form>
  );
}

interface FieldProps {
  blank: Blank;
  catalogue: Catalogue;
  scene: Scene | null;
  value: unknown;
  onChange: (value: unknown) => void;
}

function Field(props: FieldProps) {
  const { blank, value, onChange } = props;
  const { label, input, choices } = blank;
  if (input === "choice")
    return <Choose label={label} value={`${value}`} choices={choices} onChange={onChange} />;
  if (input === "hexes") return <Hexes {...props} />;
  if (input === "parts") return <Gifts {...props} label={label} />;
  if (input === "switch")
    return (
      <label className="depot-row">
        <input
          type="checkbox"
          checked={!!value}
          onChange={({ target }) => onChange(target.checked)}
        />{" "}
        {label}
      </label>
    );
  if (input === "checks") {
    const ticked = value as string[];
    return choices.map(({ id, label }) => (
      <label key={id} className="depot-row nowrap">
        <input
          type="checkbox"
          checked={ticked.includes(id)}
          onChange={({ target }) =>
            onChange(target.checked ? [...ticked, id] : ticked.filter((it) => it !== id))
          }
        />
        {label}
      </label>
    ));
  }
  if (input === "text")
    return (
      <label className="depot-field whole">
        <small>{label}</small>
        <textarea value={`${value}`} onChange={({ target }) => onChange(target.value)} />
      </label>
    );
  return (
    <label className="depot-field">
      <small>{label}</small>
      <input
        type={input === "number" ? "number" : undefined}
        min={0}
        value={`${value}`}
        onChange={({ target }) =>
          onChange(input === "number" ? Number(target.value) : target.value)
        }
      />
    </label>
  );
}

/** Typed as "column,row" pairs, or picked on the map. */
function Hexes({ blank, scene, value, onChange }: FieldProps) {
  const hexes = value as Spot[];
  const [typed, setTyped] = useState<string>();
  const type = (text: string) => {
    setTyped(text);
    onChange([...text.matchAll(/(\d+)\s*,\s*(\d+)/g)].map(([, x, y]) => [Number(x), Number(y)]));
  };
  const rows = scene ? grouped(cellsOf(scene), ([, y]) => y).map(([, row]) => row) : [];
  const toggle = (spot: Spot) => {
    const [x, y] = LAYOUTS.hexes.snap(spot);
    const row = rows.findIndex(([first]) => first && Math.abs(first[1] - y) < 0.1);
    const column = rows[row]?.findIndex((cell) => Math.abs(cell[0] - x) < 0.1) ?? -1;
    const others = hexes.filter(([a, b]) => a !== column || b !== row);
    if (column >= 0) onChange(others.length < hexes.length ? others : [...hexes, [column, row]]);
  };
  const cells = hexes.flatMap(([x, y]) => (rows[y]?.[x] ? [{ spot: rows[y][x], label: "" }] : []));
  return (
    <div className="depot-stack whole">
      <label className="depot-field">
        <small>{blank.label}, as column,row from 0</small>
        <input
          value={typed ?? hexes.join("  ")}
          onChange={({ target }) => type(target.value)}
          onBlur={() => setTyped(undefined)}
        />
      </label>
      {scene && (
        <details>
          <summary>Pick them on the map</summary>
          <Chart scene={scene} onSpot={toggle}>
            <path className="depot-picked" d={outlineOf(LAYOUTS.hexes, { rings: [], cells })} />
          </Chart>
        </details>
      )}
    </div>
  );
}
