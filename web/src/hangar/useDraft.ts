import { useEffect, useRef, useState } from "react";
import { recall, remember } from "../ui/preferences";
import { type Data, isData } from "./data";

const MOST_UNDONE = 200;

function recalled(key: string): Data | undefined {
  try {
    const data: unknown = JSON.parse(recall(key) ?? "");
    return isData(data) ? data : undefined;
  } catch {
    return undefined;
  }
}

export const draftKey = (game: string, kind: string, id: string) => `draft.${game}.${kind}.${id}`;

export const forgetDraft = (key: string) => remember(key, "");

/** Data being edited, with undo and redo. What differs from `saved` outlives a reload. */
export function useDraft(key: string, saved: Data) {
  const [{ past, data, future }, setHistory] = useState(() => ({
    past: [] as Data[],
    data: recalled(key) ?? saved,
    future: [] as Data[],
  }));
  const [opening] = useState(data);
  const typingIn = useRef<Element>(null);
  const json = JSON.stringify(data);
  const isChanged = json !== JSON.stringify(saved);
  useEffect(() => remember(key, isChanged ? json : ""), [key, json, isChanged]);

  function set(next: Data) {
    // All that is typed into one box at one go is undone together.
    const box = document.activeElement?.closest("input:not([type=checkbox]), textarea") ?? null;
    const goesOn = box && box === typingIn.current;
    typingIn.current = box;
    setHistory((now) => ({
      past: goesOn ? now.past : [...now.past.slice(-MOST_UNDONE), now.data],
      data: next,
      future: [],
    }));
  }
  const step = (to: Data | undefined, before: Data[], after: Data[]) =>
    to &&
    (() => {
      typingIn.current = null;
      setHistory({ past: before, data: to, future: after });
    });
  return {
    data,
    isChanged,
    /** It is just as it was left, unsaved, on an earlier visit. */
    isRecalled: isChanged && data === opening && !past.length && !future.length,
    set,
    undo: step(past.at(-1), past.slice(0, -1), [data, ...future]),
    redo: step(future[0], [...past, data], future.slice(1)),
  };
}
