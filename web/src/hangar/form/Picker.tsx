import { type ReactNode, useState } from "react";
import type { Entry } from "../../api/library";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Gist } from "../Gist";
import { useBench, useEntries } from "../workshop";

interface Props {
  kind: string;
  chosen?: unknown;
  /** Those that do not suit are listed last, and can still be had. */
  suits?: (entry: Entry) => boolean;
  onPick: (entry: Entry) => void;
}

/** A dialog opens on this, but not where that would bring up a keyboard over the list. */
function takesFocus(input: HTMLInputElement | null) {
  if (!input || !matchMedia("(hover: hover)").matches) return;
  input.autofocus = true;
  input.focus();
}

export function Picker({
  kind,
  chosen,
  suits = () => true,
  onPick,
  onClose,
}: Props & { onClose: () => void }) {
  const { plural = "" } = useBench().kinds.find(({ id }) => id === kind) ?? {};
  const entries = useEntries(kind) ?? [];
  const [sought, setSought] = useState("");
  const found = entries
    .filter(({ name, summary }) =>
      `${name} ${summary}`.toLowerCase().includes(sought.trim().toLowerCase()),
    )
    .toSorted((a, b) => Number(b.own) - Number(a.own));
  const take = (entry: Entry) => {
    // Closed by the browser, it hands the focus back to what opened it.
    [...document.querySelectorAll("dialog")].at(-1)?.close();
    onPick(entry);
  };
  const list = (some: Entry[]) =>
    some.map((entry) => (
      <button
        key={entry.id}
        type="button"
        className="gist"
        data-entry={entry.id}
        aria-pressed={entry.id === chosen}
        onClick={() => take(entry)}
      >
        <Gist entry={entry} />
      </button>
    ));
  const others = found.filter((entry) => !suits(entry));
  return (
    <Dialog title={plural} className="picker" onClose={onClose}>
      {entries.length > 8 && (
        <input
          ref={takesFocus}
          type="search"
          aria-label="Search"
          placeholder="Search"
          value={sought}
          onChange={({ target }) => setSought(target.value)}
        />
      )}
      <div className="choices">
        {list(found.filter(suits))}
        {others.length > 0 && <h4>Not meant for this place</h4>}
        {list(others)}
        {!found.length && <p className="note">There is nothing to choose from.</p>}
      </div>
    </Dialog>
  );
}

export function PickButton({ children, ...props }: Props & { children: ReactNode }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="add" onClick={() => setOpen(true)}>
        <Icon name="plus" /> {children}
      </button>
      {open && <Picker {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
