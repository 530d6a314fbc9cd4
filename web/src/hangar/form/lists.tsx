import { type ReactNode, useState } from "react";
import { Icon, IconButton } from "../../ui/Icon";
import { plain } from "../../ui/words";
import { changed, type Data, dataOf, listOf, moved, nameOf, textOf } from "../data";
import { useBench } from "../workshop";
import { Field, Fields } from "./Fields";
import { Flaws, pathKey } from "./Flaws";
import { Input } from "./inputs";
import { Part } from "./Part";
import { PickButton } from "./Picker";
import { blankOf, type FieldProps, leadOf, type Schema, sortOf, spelledOut } from "./schema";

/** An item with no more fields than this is never folded away. */
const FEW = 4;

const singular = (label: string) =>
  label
    .replace(/ies$/, "y")
    .replace(/xes$/, "x")
    .replace(/([^s])s$/, "$1");

/** The kind of part that a new item starts from, if any, and the item that is made round one. */
function pickedFor(item: Schema): { kind?: string; around: (id: string) => unknown } {
  const { properties = {}, required = [] } = item;
  const key =
    leadOf(item) ??
    required.find((it) => properties[it]?.minItems && properties[it].items?.["x-kind"]);
  const field = properties[key ?? ""];
  if (item["x-kind"] || !key || !field) return { kind: item["x-kind"], around: (id) => id };
  return {
    kind: (field.items ?? field)["x-kind"],
    around: (id) => ({ ...dataOf(blankOf(item)), [key]: field.items ? [id] : id }),
  };
}

/** A list to add to, take from and put in order. */
export function List({ schema, value, path, label, onChange }: FieldProps) {
  const list = listOf(value ?? schema.default);
  const { items = {}, prefixItems, minItems, maxItems = Infinity } = schema;
  const isFixed = minItems === maxItems && list.length === maxItems;
  const { kind, around } = pickedFor(items);
  const title = useBench().kinds.find(({ id }) => id === kind)?.title;
  // "Life track" is no plural, so its items go by their own title.
  const one = (singular(label) === label && items.title) || singular(label);
  const isMostlyAPart = !!(items["x-kind"] ?? leadOf(items));
  const noun = ((isMostlyAPart && title) || one).toLowerCase();
  const [opened, setOpened] = useState<number>();
  const isFlat = sortOf(prefixItems?.[0] ?? items) !== "part";

  const add = (item: unknown) => {
    setOpened(isMostlyAPart ? undefined : list.length);
    onChange([...list, item]);
  };
  const rearrange = (next: unknown[]) => {
    setOpened(undefined);
    onChange(next);
  };
  return (
    <div className={isFlat ? "flat-list" : "list"}>
      {list.map((item, index) => {
        const name = `${one} ${index + 1}`;
        const own = prefixItems?.[index] ?? items;
        const props: FieldProps = {
          schema: own,
          value: item,
          path: [...path, index],
          label: name,
          onChange: (next) => onChange(list.with(index, next ?? blankOf(own))),
        };
        const buttons = (
          <>
            {!isFlat && !prefixItems && (
              <IconButton
                icon="up"
                label={`Move ${name} up`}
                disabled={!index}
                onClick={() => rearrange(moved(list, index, index - 1))}
              />
            )}
            {!isFlat && !isFixed && (
              <IconButton
                icon="copy"
                label={`Duplicate ${name}`}
                disabled={list.length >= maxItems}
                onClick={() => rearrange(list.toSpliced(index, 0, item))}
              />
            )}
            {!isFixed && (
              <IconButton
                icon="close"
                label={`Remove ${name}`}
                onClick={() => rearrange(list.toSpliced(index, 1))}
              />
            )}
          </>
        );
        return (
          <Item
            key={index}
            {...props}
            open={opened === index}
            onOpen={(open) => setOpened(open ? index : undefined)}
          >
            {buttons}
          </Item>
        );
      })}
      {list.length < maxItems &&
        (kind ? (
          <PickButton kind={kind} onPick={({ id }) => add(around(id))}>
            Add {noun}
          </PickButton>
        ) : (
          <button
            type="button"
            className="add"
            onClick={() => add(blankOf(prefixItems?.[list.length] ?? items))}
          >
            <Icon name="plus" /> Add {isFlat ? "" : noun}
          </button>
        ))}
    </div>
  );
}

interface ItemProps extends FieldProps {
  open: boolean;
  onOpen: (open: boolean) => void;
  children: ReactNode;
}

function Item({ open, onOpen, children, ...props }: ItemProps) {
  const { schema, value, path, label, onChange } = props;
  if (schema["x-kind"]) return <Part {...props}>{children}</Part>;
  if (sortOf(schema) !== "part")
    return (
      <span data-path={pathKey(path)}>
        <Input {...props} /> {children} <Flaws path={path} />
      </span>
    );
  if (!schema.properties)
    return (
      <div className="item" data-path={pathKey(path)}>
        <div className="part-line">
          <Field {...props} />
          <div className="part-buttons">{children}</div>
        </div>
        <Flaws path={path} whole={false} />
      </div>
    );

  const data = spelledOut(schema, value);
  const lead = leadOf(schema);
  const keys = Object.keys(schema.properties).filter(
    (key) => ![lead, "origin", "source"].includes(key),
  );
  const folds =
    keys.length > FEW || keys.some((key) => sortOf(schema.properties?.[key] ?? {}) === "part");
  const shows = open || !folds;
  const gist = (
    <button type="button" className="fold" aria-expanded={open} onClick={() => onOpen(!open)}>
      <Icon name={open ? "down" : "forward"} />
      {!lead && <b>{nameOf(data) || label}</b>}
      <small>{inBrief(schema, data, keys, !!lead) || (lead && "Details")}</small>
    </button>
  );
  return (
    <fieldset className="item" data-path={pathKey(path)} aria-label={label}>
      {lead ? (
        <Part
          schema={schema.properties[lead] ?? {}}
          value={data[lead]}
          path={[...path, lead]}
          label={label}
          onChange={(part) => onChange(changed(data, { [lead]: part }))}
        >
          {children}
        </Part>
      ) : (
        <div className="part-line">
          {folds ? gist : <b className="fold">{label}</b>}
          <div className="part-buttons">{children}</div>
        </div>
      )}
      {lead && folds && gist}
      {shows && (
        <Fields schema={schema} data={data} path={path} onChange={onChange} without={lead} />
      )}
      <Flaws path={path} whole={false} />
      {!shows && keys.map((key) => <Flaws key={key} path={[...path, key]} />)}
    </fieldset>
  );
}

/** What is set in a folded item. */
function inBrief({ properties = {} }: Schema, data: Data, keys: string[], withName: boolean) {
  const words = (value: unknown): string => {
    // Coordinates say nothing at a glance.
    if (Array.isArray(value) && Array.isArray(value[0])) return "";
    if (Array.isArray(value)) return value.map(words).filter(Boolean).join(", ");
    if (typeof value !== "object" || !value) return plain(textOf(value));
    const inner = Object.entries(value).filter(([, it]) => it);
    const word = ([key, it]: [string, unknown]) =>
      typeof it === "number" ? `${plain(key)} ${it}` : words(it);
    return nameOf(value as Data) || inner.map(word).filter(Boolean).join(", ");
  };
  const brief = (key: string) => {
    const [value, title] = [data[key], properties[key]?.title ?? plain(key)];
    if (value === true) return title;
    return typeof value === "number" ? `${title} ${value}` : words(value);
  };
  const told = keys.filter((key) => withName || !["name", "title"].includes(key));
  return told.map(brief).filter(Boolean).join(" · ");
}

/** A mapping: of known keys, a field for each; of any keys, a list of names and values. */
export function Keyed({ schema, value, path, label, onChange }: FieldProps) {
  const data = dataOf(value);
  const values = typeof schema.additionalProperties === "object" ? schema.additionalProperties : {};
  const kind = values["x-kind"];
  const known = schema.propertyNames?.enum;
  if (known) {
    const field = (key: unknown) => [
      `${key}`,
      { ...values, optional: true, description: "", title: plain(`${key}`) },
    ];
    const properties = Object.fromEntries(known.map(field));
    return <Fields schema={{ properties }} data={data} path={path} onChange={onChange} />;
  }
  const entries = Object.entries(data);
  const set = (next: [string, unknown][]) => onChange(Object.fromEntries(next));
  const unused = (stem: string, number = 1): string => {
    const key = stem ? `${stem}${number > 1 ? ` ${number}` : ""}` : `${number}`;
    return key in data ? unused(stem, number + 1) : key;
  };
  return (
    <div className={kind ? "list" : "keyed"}>
      {entries.map(([key, item], index) => {
        const props: FieldProps = {
          schema: values,
          value: item,
          path: [...path, key],
          label: `${singular(label)} ${key}`,
          onChange: (next) => set(entries.with(index, [key, next ?? blankOf(values)])),
        };
        const remove = (
          <IconButton
            icon="close"
            label={`Remove ${key}`}
            onClick={() => set(entries.toSpliced(index, 1))}
          />
        );
        if (kind)
          return (
            <Part key={key} {...props}>
              {remove}
            </Part>
          );
        return (
          <div key={key} className="item" data-path={pathKey(props.path)}>
            <div className="part-line">
              <input
                aria-label={`Name of ${props.label}`}
                defaultValue={key}
                onBlur={({ target }) => {
                  const name = target.value.trim();
                  if (name && !(name in data)) set(entries.with(index, [name, item]));
                  else target.value = key;
                }}
              />
              {remove}
            </div>
            {sortOf(values) === "part" ? <Field {...props} /> : <Input {...props} />}
            <Flaws path={props.path} />
          </div>
        );
      })}
      {kind ? (
        <PickButton kind={kind} onPick={({ id }) => set([...entries, [unused(id), id]])}>
          Add {singular(label).toLowerCase()}
        </PickButton>
      ) : (
        <button
          type="button"
          className="add"
          onClick={() => set([...entries, [unused(""), blankOf(values)]])}
        >
          <Icon name="plus" /> Add
        </button>
      )}
    </div>
  );
}
