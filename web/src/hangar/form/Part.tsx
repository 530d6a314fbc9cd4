import { type ReactNode, useState } from "react";
import { type Entry, MAPS } from "../../api/library";
import { Icon, IconButton } from "../../ui/Icon";
import { copyOf, nameOf, textOf } from "../data";
import { Gist, OwnGist } from "../Gist";
import { useLookup } from "../workshop";
import { EntryForm } from "./Fields";
import { Flaws, pathKey, useFlaws } from "./Flaws";
import { PickButton, Picker } from "./Picker";
import type { FieldProps } from "./schema";

interface Props extends FieldProps {
  suits?: (entry: Entry) => boolean;
  /** More buttons, beside its own. */
  children?: ReactNode;
}

/** A field that names an entry of another kind, or holds one that was altered just for here. */
export function Part({ schema, value, path, label, suits, children, onChange }: Props) {
  const kind = schema["x-kind"] ?? "";
  const { entry, data, isOwn } = useLookup(kind)(value);
  const [picking, setPicking] = useState(false);
  const [open, setOpen] = useState(false);
  const isFlawed = useFlaws(path).length > 0;
  const pick = { kind, suits, chosen: value, onPick: ({ id }: Entry) => onChange(id) };
  const name = nameOf(data) || entry?.name || textOf(value);
  const usual = value ?? schema.default;
  if (usual == null)
    return (
      <div className="part" data-path={pathKey(path)}>
        <div className="part-line">
          <PickButton {...pick}>Choose {label.toLowerCase()}</PickButton>
          {children}
        </div>
        <Flaws path={path} />
      </div>
    );
  if (value == null)
    return <Part {...{ schema, path, label, suits, children, onChange }} value={usual} />;
  return (
    <div className={`part${isFlawed ? " flawed" : ""}`} data-path={pathKey(path)}>
      <div className="part-line">
        <button
          type="button"
          className="gist"
          title="Choose another"
          onClick={() => setPicking(true)}
        >
          <span className="spoken">{label}: </span>
          {isOwn || !entry ? (
            <OwnGist kind={kind} data={isOwn ? data : undefined} name={name} />
          ) : (
            <Gist entry={entry} />
          )}
          <Icon name="down" />
        </button>
        <div className="part-buttons">
          {kind !== MAPS && (isOwn || entry) && (
            <IconButton
              icon="pencil"
              label={`Alter ${name} here`}
              pressed={open}
              onClick={() => setOpen(!open)}
            />
          )}
          {schema.optional && (
            <IconButton icon="close" label={`Remove ${name}`} onClick={() => onChange(undefined)} />
          )}
          {children}
        </div>
      </div>
      <Flaws path={path} whole={!open} />
      {open && (
        <div className="inner">
          <p className="note">Changes here are to this one alone.</p>
          <EntryForm
            kind={kind}
            schema={schema}
            data={isOwn ? data : copyOf(data)}
            path={path}
            onChange={onChange}
          />
        </div>
      )}
      {picking && <Picker {...pick} onClose={() => setPicking(false)} />}
    </div>
  );
}
