import { useEffect, useEffectEvent, useState } from "react";
import { sentenceOf } from "../api/http";
import { type Kind, library, listInAdvance, MAPS, SCENARIOS } from "../api/library";
import type { Plan } from "../api/types";
import { useLoad } from "../api/useLoad";
import { PrintButton, printing } from "../files/PrintButton";
import { useBegin } from "../pages/useBegin";
import { go, links } from "../routes";
import { Failure } from "../ui/Boundary";
import { Icon, IconButton } from "../ui/Icon";
import { Deleting } from "./Deleting";
import { changed, copyOf, type Data, dataOf, nameOf } from "./data";
import { EntryForm } from "./form/Fields";
import { type Schema, unfolded, variantOf } from "./form/schema";
import { MapEditor } from "./maps/MapEditor";
import { Onward } from "./Onward";
import { useAppraisal } from "./useAppraisal";
import { draftKey, forgetDraft, useDraft } from "./useDraft";
import { Budget, Preview, Problems, Status, Verdict } from "./Verdict";
import { FlawsContext, useBench } from "./workshop";

export const NEW = "new";
const COPY = "copy-of-";
export const copying = (id: string) => COPY + id;

const nameKey = (schema: Schema, data: Data) =>
  ["name", "title"].find((key) => variantOf(schema, data).properties?.[key]);

/** Those that its fields can name, and that theirs can in turn. */
function kindsUsedBy(kind: Kind, kinds: Kind[]) {
  const used = new Set<Kind>();
  const add = ({ schema }: Kind) => {
    const text = JSON.stringify(schema);
    for (const other of kinds) if (text.includes(`"x-kind":"${other.id}"`)) used.add(other);
  };
  add(kind);
  for (const other of used) add(other);
  return [...used].map(({ id }) => id);
}

/** Edits an entry of the user's own; anything else starts a new one. */
export function BuilderPage({ kind, id }: { kind: Kind; id: string }) {
  const { game, kinds } = useBench();
  // A part's name or picture that came later would move the form under the pointer.
  const { value: listed } = useLoad(id, () => listInAdvance(game, kindsUsedBy(kind, kinds)));
  const { value, error } = useLoad(id, async () => {
    if (id === NEW) return { data: kind.blank };
    const entry = await library.entry(
      game,
      kind.id,
      id.startsWith(COPY) ? id.slice(COPY.length) : id,
    );
    if (entry.own && entry.id === id) return { own: id, data: entry.data };
    const key = nameKey(unfolded(kind.schema), entry.data);
    const renamed = key ? { [key]: `${entry.name.slice(0, 73)} (copy)` } : {};
    return { data: { ...copyOf(entry.data), ...renamed } };
  });
  if (error) return <Failure sentence={error} />;
  return value && listed && <Builder kind={kind} address={id} start={value} />;
}

interface Saved {
  own?: string;
  data: Data;
}

function Builder({ kind, address, start }: { kind: Kind; address: string; start: Saved }) {
  const { game, kinds } = useBench();
  const [saved, setSaved] = useState(start);
  const key = draftKey(game, kind.id, saved.own ?? address);
  const { data, isChanged, isRecalled, set, undo, redo } = useDraft(key, saved.data);
  const draft = { game, kind: kind.id, data };
  const { value: appraisal, current, error: unheard } = useAppraisal(draft);
  const { begin, starting, error: unplayable } = useBegin();
  const [fault, setFault] = useState<string>();
  const [saving, setSaving] = useState(false);
  const [deleting, setDeleting] = useState(false);
  const hasMap = kind.id === SCENARIOS && kinds.some(({ id }) => id === MAPS) && "sides" in data;
  const [drawing, setDrawing] = useState(kind.id === MAPS);

  // A map keeps no choice of board, but is played on the one that it was drawn on.
  const [options, setOptions] = useState<Plan["options"]>({});
  const redraw = (scenario: Data) => {
    if (kind.id !== MAPS) return set(scenario);
    setOptions(scenario.options as Plan["options"]);
    if (scenario.map !== data) set(dataOf(scenario.map));
  };

  const attempt = (work: Promise<unknown>) =>
    work.then(
      () => setFault(undefined),
      (error) => setFault(sentenceOf(error)),
    );
  const isSaved = !!saved.own && !isChanged;
  async function save() {
    if (saving || isSaved) return;
    setSaving(true);
    await attempt(
      library.save(game, kind.id, saved.own, data).then(({ id }) => {
        forgetDraft(key);
        setSaved({ own: id, data });
        history.replaceState(null, "", links.hangar(game, kind.id, id));
      }),
    );
    setSaving(false);
  }
  useShortcuts({ s: save, z: undo, Z: redo, y: redo });

  const schema = unfolded(kind.schema);
  const shelf = links.hangar(game, kind.id);
  const onward = saved.own && isSaved && appraisal?.legal && (
    <Onward kind={kind.id} id={saved.own} />
  );
  const trouble = fault ?? unplayable ?? unheard;
  return (
    <div className={`builder${drawing ? " drawing" : ""}`} data-appraised={current}>
      <title>{`${nameOf(data) || kind.title} · Hangar · Mechtable`}</title>
      <header className="builder-bar">
        <a
          className="button icon-button"
          href={shelf}
          aria-label={`Back to ${kind.plural}`}
          title={`Back to ${kind.plural}`}
        >
          <Icon name="back" />
        </a>
        <Naming kind={kind} data={data} onChange={set} />
        {hasMap && (
          <fieldset className="segments" aria-label="Part of the scenario">
            <button type="button" aria-pressed={!drawing} onClick={() => setDrawing(false)}>
              Details
            </button>
            <button type="button" aria-pressed={drawing} onClick={() => setDrawing(true)}>
              Map
            </button>
          </fieldset>
        )}
        <div className="builder-tools">
          <IconButton
            icon="undo"
            label="Undo"
            shortcut="Ctrl+Z"
            disabled={!undo}
            onClick={() => undo?.()}
          />
          <IconButton
            icon="redo"
            label="Redo"
            shortcut="Ctrl+Y"
            disabled={!redo}
            onClick={() => redo?.()}
          />
          {saved.own && <IconButton icon="bin" label="Delete" onClick={() => setDeleting(true)} />}
          <PrintButton
            name="this"
            about={`As it stands now, saved or not.${kind.id === SCENARIOS ? " It is the referee’s copy: print a side’s from set-up." : ""}`}
            disabled={!appraisal?.readable}
            print={printing(draft)}
          />
          <button
            type="button"
            disabled={!appraisal?.readable}
            onClick={() => attempt(library.export(draft))}
          >
            Export
          </button>
          <button
            type="button"
            className={isSaved ? "" : "unsaved"}
            disabled={saving || isSaved}
            onClick={save}
          >
            {isSaved ? "Saved" : "Save"}
          </button>
        </div>
        <div className="builder-launch">
          <Status appraisal={appraisal} />
          <Budget appraisal={appraisal} />
          {kind.playable && (
            <button
              type="button"
              className="primary"
              disabled={starting || !appraisal?.legal}
              onClick={() => begin({ scenario: draft, options, deploy_for_me: true })}
            >
              <Icon name="play" /> Play this now
            </button>
          )}
        </div>
      </header>
      {isRecalled && (
        <p className="builder-notice">
          These are your unsaved changes from before.
          <button type="button" onClick={() => set(saved.data)}>
            Discard them
          </button>
        </p>
      )}
      {trouble && (
        <p className="builder-trouble" role="alert">
          {trouble}
        </p>
      )}
      {drawing ? (
        <MapEditor
          game={game}
          scenario={kind.id === MAPS ? { map: data, options } : data}
          onChange={redraw}
        >
          {hasMap && <Problems appraisal={appraisal} />}
          {onward}
        </MapEditor>
      ) : (
        <main className="workbench">
          <FlawsContext value={appraisal?.problems ?? []}>
            <EntryForm kind={kind.id} schema={schema} data={data} path={[]} onChange={set} />
          </FlawsContext>
          <aside>
            <Verdict appraisal={appraisal} />
            {onward}
            {kind.playable && (
              <Preview
                draft={draft}
                legal={current && !!appraisal?.legal}
                stale={appraisal?.legal === false}
              />
            )}
          </aside>
        </main>
      )}
      {deleting && saved.own && (
        <Deleting
          kind={kind.id}
          id={saved.own}
          name={nameOf(saved.data)}
          onClose={() => setDeleting(false)}
          onFault={setFault}
          onGone={() => go(shelf)}
        />
      )}
    </div>
  );
}

export function Naming({
  kind,
  data,
  onChange,
}: {
  kind: Kind;
  data: Data;
  onChange: (data: Data) => void;
}) {
  const key = nameKey(unfolded(kind.schema), data);
  return (
    <div className="naming" data-path={key}>
      <small>{kind.title}</small>
      {key && (
        <input
          aria-label={`${kind.title} name`}
          placeholder="Give it a name"
          maxLength={80}
          value={nameOf(data)}
          onChange={({ target }) => onChange(changed(data, { [key]: target.value }))}
        />
      )}
    </div>
  );
}

/** Keys pressed with Ctrl or Command. */
function useShortcuts(keys: Record<string, (() => void) | undefined>) {
  const pressed = useEffectEvent((event: KeyboardEvent) => {
    const key = event.shiftKey ? event.key.toUpperCase() : event.key.toLowerCase();
    if (
      !(event.ctrlKey || event.metaKey) ||
      !(key in keys) ||
      document.querySelector("dialog[open]")
    )
      return;
    event.preventDefault();
    // A number box shows what was typed for as long as it has the focus.
    if (key !== "s") document.querySelector<HTMLElement>("input[type=number]:focus")?.blur();
    keys[key]?.();
  });
  useEffect(() => {
    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  }, []);
}
