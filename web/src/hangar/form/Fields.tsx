import { createContext, type ReactNode, use } from "react";
import { Icon, IconButton } from "../../ui/Icon";
import { plain } from "../../ui/words";
import { changed, type Path, textOf } from "../data";
import { type BuilderProps, useBench } from "../workshop";
import { Flaws, pathKey } from "./Flaws";
import { Cell } from "./inputs";
import { Keyed, List } from "./lists";
import { Options } from "./Options";
import { Part } from "./Part";
import {
  blankOf,
  type FieldProps,
  helpOf,
  type Schema,
  type Sort,
  sortOf,
  spelledOut,
  tagOf,
  variantOf,
} from "./schema";

const PROVENANCE = ["origin", "source"];
const LAST = ["abilities", "options", "guide"];
const SORTS: Sort[] = ["words", "figure", "switch", "tags", "part"];
/** So few plain fields share one panel. */
const FEW = 6;
const PANEL_FOR = { words: "About", figure: "Figures", switch: "Traits", tags: "Traits" };

/** The moment of the ability being written, which decides the figures that it can change. */
const Moment = createContext("");

/** The right control for any schema. */
export function Field(props: FieldProps) {
  const { schema, path } = props;
  const Own = useBench().workshop.formats?.[schema["x-format"] ?? ""];
  if (sortOf(schema) !== "part") return <Cell {...props} />;
  if (Own) return <Own {...props} />;
  if (schema["x-kind"]) return <Part {...props} />;
  if (schema.type === "array") return <List {...props} />;
  if (pathKey(path) === "options") return <Options {...props} />;
  if (!schema.properties && !schema.oneOf) return <Keyed {...props} />;
  const data = spelledOut(schema, props.value);
  return (
    <Fields schema={variantOf(schema, data)} data={data} path={path} onChange={props.onChange} />
  );
}

/** Some of an object's fields, or all of them, like with like. */
export function Fields(props: BuilderProps & { keys?: string[]; without?: string }) {
  const { schema, data, path, onChange, keys, without } = props;
  const { properties = {} } = schema;
  const inherited = use(Moment);
  const moment = properties.moment ? textOf(data.moment ?? properties.moment.default) : inherited;
  const shown = (keys ?? inOrder(schema)).flatMap((key) => {
    const field = properties[key];
    const counts = !field?.moments || field.moments.includes(moment) || data[key];
    return field && counts && key !== without && !("const" in field) ? [{ key, field }] : [];
  });
  return (
    <Moment value={moment}>
      <div className="cells">
        {shown.map(({ key, field }) => {
          const own = {
            schema: offeredAt(moment, field),
            value: data[key],
            path: [...path, key],
            label: field.title ?? plain(key),
            onChange: (value: unknown) => onChange(changed(data, { [key]: value })),
          };
          return sortOf(field) === "part" ? (
            <Block key={key} {...own} />
          ) : (
            <Cell key={key} {...own} />
          );
        })}
      </div>
    </Moment>
  );
}

function offeredAt(moment: string, field: Schema): Schema {
  const { enumMoments, items } = field;
  if (!enumMoments || !items?.enum) return field;
  const fits = items.enum.map((choice) => enumMoments[`${choice}`]?.includes(moment) ?? true);
  const kept = <T,>(all: T[] = []) => all.filter((_, place) => fits[place]);
  return {
    ...field,
    items: {
      enum: kept(items.enum),
      enumDescriptions: kept(items.enumDescriptions),
      type: items.type,
    },
  };
}

/** Small fields first, but an ability reads best as it is written: when, if, then, for what. */
function inOrder({ properties = {} }: Schema) {
  const keys = Object.keys(properties).filter((key) => !PROVENANCE.includes(key));
  const rank = (key: string) => SORTS.indexOf(sortOf(properties[key] ?? {}));
  return properties.moment ? keys : lastOf(keys.toSorted((a, b) => rank(a) - rank(b)));
}

const lastOf = (keys: string[]) => keys.toSorted((a, b) => LAST.indexOf(a) - LAST.indexOf(b));

/** A field that holds others, under a heading. One that may be left out starts as a button. */
function Block(props: FieldProps) {
  const { schema, value, path, label, onChange } = props;
  const isSpare = schema.optional && !schema["x-kind"];
  const { drawn = [] } = useBench().workshop;
  if (path[0] === "sides" && drawn.includes(`${path.at(-1)}`))
    return (
      <div className="cell wide" data-path={pathKey(path)}>
        <small>{label}: drawn under Map, Zones.</small>
        <Flaws path={path} />
      </div>
    );
  return (
    <section className="block" data-path={pathKey(path)} aria-label={label}>
      <header>
        <h3>{label}</h3>
        {!schema["x-kind"] && <small>{helpOf(schema)}</small>}
        {isSpare && value != null && (
          <IconButton icon="close" label={`Remove ${label}`} onClick={() => onChange(undefined)} />
        )}
        {isSpare && value == null && (
          <button
            type="button"
            aria-label={`Add ${label}`}
            onClick={() => onChange(blankOf(schema))}
          >
            <Icon name="plus" /> Add
          </button>
        )}
      </header>
      {!(isSpare && value == null) && <Field {...props} />}
      {!schema["x-kind"] && <Flaws path={path} whole={false} />}
    </section>
  );
}

export function Panel({
  title,
  path,
  children,
}: {
  title: string;
  path?: Path;
  children: ReactNode;
}) {
  return (
    <section className="block" aria-label={title} data-path={path && pathKey(path)}>
      <header>
        <h3>{title}</h3>
      </header>
      {children}
      {path && <Flaws path={path} whole={false} />}
    </section>
  );
}

/** An entry's fields in titled panels, but for those that are drawn elsewhere. */
export function Panels(props: BuilderProps & { kind?: string; except?: string[] }) {
  const { schema, path, kind = "", except = [] } = props;
  const { properties = {} } = schema;
  const chosen = Object.entries(useBench().workshop.groups?.[kind] ?? {});
  const panels = new Map(
    chosen.map(([title, keys]) => [title, keys.split(" ").filter((key) => key in properties)]),
  );
  // The page's own heading is where an entry is named.
  const elsewhere = [
    ...except,
    ...PROVENANCE,
    ...[...panels.values()].flat(),
    ...(path.length ? [] : ["name", "title"]),
  ];
  const rest = Object.keys(properties).filter(
    (key) => !elsewhere.includes(key) && !("const" in (properties[key] ?? {})),
  );
  const parts: string[] = [];
  const isShort = rest.filter((key) => sortOf(properties[key] ?? {}) !== "part").length <= FEW;
  for (const sort of SORTS)
    for (const key of rest.filter((it) => sortOf(properties[it] ?? {}) === sort)) {
      const title = sort !== "part" && PANEL_FOR[isShort ? "words" : sort];
      if (title) panels.set(title, [...(panels.get(title) ?? []), key]);
      else parts.push(key);
    }
  return (
    <>
      {[...panels].map(
        ([title, keys]) =>
          keys.length > 0 && (
            <Panel key={title} title={title}>
              <Fields {...props} keys={keys} />
            </Panel>
          ),
      )}
      {parts.length > 0 && <Fields {...props} keys={lastOf(parts)} />}
      {properties.origin && (
        <details>
          <summary>Where its figures come from</summary>
          <Fields {...props} keys={PROVENANCE} />
        </details>
      )}
    </>
  );
}

/** A whole entry: in its game's own builder, or else in a plain form. */
export function EntryForm({ kind, ...props }: BuilderProps & { kind: string }) {
  const { schema, data, onChange } = props;
  const Own = useBench().workshop.builders?.[kind];
  const key = schema.discriminator?.propertyName ?? "";
  const variant = variantOf(schema, data);
  const become = (other: Schema) => onChange({ ...(blankOf(other) as object), name: data.name });
  return (
    <div className="entry-form">
      {schema.oneOf && (
        <fieldset className="segments" aria-label="Sort">
          {schema.oneOf.map((each) => (
            <button
              key={`${tagOf(each, key)}`}
              type="button"
              aria-pressed={each === variant}
              onClick={() => each === variant || become(each)}
            >
              {plain(`${tagOf(each, key)}`)}
            </button>
          ))}
        </fieldset>
      )}
      {Own ? (
        <Own {...props} schema={variant} />
      ) : (
        <Panels {...props} schema={variant} kind={kind} />
      )}
    </div>
  );
}
