import { type KeyboardEvent, useState } from "react";
import { textOf } from "../../hangar/data";
import { Flaws, pathKey } from "../../hangar/form/Flaws";
import { Stepper } from "../../hangar/form/Stepper";
import type { FieldProps } from "../../hangar/form/schema";
import type { Workshop } from "../../hangar/workshop";
import "./hangar.css";

const MARKS = {
  ".": "Street",
  S: "Start",
  L: "Lab",
  P: "Power plant",
  R: "Reactor",
  "-": "Off the map",
};
const WIDEST = 20;
const FIGURE_SIDE = 4;

const rowsOf = (picture: unknown) =>
  textOf(picture)
    .toUpperCase()
    .split(/[\n/]/)
    .map((row) => [...row.replaceAll(/\s/g, "")])
    .filter((row) => row.length);

const widthOf = (rows: string[][]) => Math.max(0, ...rows.map((row) => row.length));

const sized = (rows: string[][], width: number, height: number) =>
  Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => rows[y]?.[x] ?? "."),
  );

interface GridProps {
  rows: string[][];
  label: string;
  nameOf: (mark: string) => string;
  onPress: (x: number, y: number) => void;
}

/** Squares to press. It is one stop for the Tab key, and the arrows move within it. */
function Grid({ rows, label, nameOf, onPress }: GridProps) {
  const width = widthOf(rows);
  const [focused, setFocused] = useState(0);
  const walk = (event: KeyboardEvent<HTMLElement>) => {
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width }[event.key];
    if (!by) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll("button")[focused + by]?.focus();
  };
  return (
    <fieldset
      className="sq-grid-editor"
      aria-label={label}
      style={{ gridTemplateColumns: `repeat(${width}, minmax(0, var(--square)))` }}
      onKeyDown={walk}
    >
      {rows.flatMap((row, y) =>
        row.map((mark, x) => (
          <button
            key={`${x},${y}`}
            type="button"
            data-mark={mark}
            aria-label={`${String.fromCharCode(65 + x)}${y + 1}, ${nameOf(mark)}`}
            tabIndex={y * width + x === Math.min(focused, width * rows.length - 1) ? 0 : -1}
            onFocus={() => setFocused(y * width + x)}
            onClick={() => onPress(x, y)}
          >
            {"SLPR".includes(mark) && mark}
          </button>
        )),
      )}
    </fieldset>
  );
}

function City({ value, path, label, onChange }: FieldProps) {
  const [brush, setBrush] = useState("L");
  const drawn = rowsOf(value);
  const [width, height] = [widthOf(drawn) || 8, drawn.length || 8];
  const rows = sized(
    drawn.map((row) => [...row.join("").padEnd(width, "-")]),
    width,
    height,
  );
  const write = (next: string[][]) => onChange(`${next.map((row) => row.join("")).join("\n")}\n`);
  // There is one start, so painting it moves it.
  const paint = (atX: number, atY: number) =>
    write(
      rows.map((row, y) =>
        row.map((mark, x) =>
          x === atX && y === atY ? brush : mark === "S" && brush === "S" ? "." : mark,
        ),
      ),
    );
  return (
    <div className="sq-city-editor" data-path={pathKey(path)}>
      <Grid
        rows={rows}
        label={label}
        nameOf={(mark) => MARKS[mark as keyof typeof MARKS] ?? mark}
        onPress={paint}
      />
      <div>
        <fieldset className="chips" aria-label="Paint with">
          {Object.entries(MARKS).map(([mark, name]) => (
            <button
              key={mark}
              type="button"
              aria-pressed={mark === brush}
              onClick={() => setBrush(mark)}
            >
              <i data-mark={mark} /> {name}
            </button>
          ))}
        </fieldset>
        <Stepper
          label="Width"
          patient
          value={width}
          least={2}
          most={WIDEST}
          onChange={(next) => write(sized(rows, next, height))}
        />
        <Stepper
          label="Height"
          patient
          value={height}
          least={2}
          most={WIDEST}
          onChange={(next) => write(sized(rows, width, next))}
        />
        <Flaws path={path} />
      </div>
    </div>
  );
}

function Figure({ value, label, onChange }: FieldProps) {
  const drawn = rowsOf(value);
  const rows = sized(
    drawn,
    Math.max(FIGURE_SIDE, widthOf(drawn)),
    Math.max(FIGURE_SIDE, drawn.length),
  );
  const toggle = (x: number, y: number) => {
    const next = rows.with(y, rows[y]?.with(x, rows[y][x] === "." ? "X" : ".") ?? []);
    onChange(next.map((row) => row.join("")).join("/"));
  };
  return (
    <Grid
      rows={rows}
      label={label}
      nameOf={(mark) => (mark === "." ? "empty" : "filled")}
      onPress={toggle}
    />
  );
}

const Picture = (props: FieldProps) =>
  props.path.at(-1) === "map" ? <City {...props} /> : <Figure {...props} />;

export default { formats: { picture: Picture } } satisfies Workshop;
