import { type FocusEvent, type PointerEvent, useReducer, useSyncExternalStore } from "react";
import type { Prompt } from "../../api/types";
import type { PlayProps } from "../plugin";
import type { Square } from "./page";

/** What the player has pencilled in and not yet inked. The sheet and the prompt share it. */
interface Marks {
  option?: string;
  /** The figure as it is turned just now. */
  shape?: Square[];
  held?: number[];
  ability?: string;
  die?: number;
}

const BLANK: Marks = {};
const MARKS = new WeakMap<Prompt, Marks>();
const listeners = new Set<() => void>();

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function usePencil({ prompt, answer }: PlayProps) {
  const marks = useSyncExternalStore(subscribe, () => (prompt && MARKS.get(prompt)) ?? BLANK);
  // A key can come before the subscription has begun, and the next must see its mark.
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const mark = (change: Marks) => {
    if (prompt) MARKS.set(prompt, { ...MARKS.get(prompt), ...change });
    redraw();
    for (const listener of listeners) listener();
  };
  const offers = (option: string) => !!prompt?.options.some(({ id }) => id === option);
  /** A finger cannot hover, so its first tap shows what a choice would do and its second takes it. */
  const choice = (option: string) => ({
    type: "button" as const,
    disabled: !offers(option),
    "data-option": offers(option) ? option : undefined,
    "data-pencilled": marks.option === option || undefined,
    onPointerEnter: (event: PointerEvent) =>
      event.pointerType === "mouse" && offers(option) && mark({ option }),
    onFocus: (event: FocusEvent) => event.target.matches(":focus-visible") && mark({ option }),
    onClick: () => (marks.option === option ? answer(option) : mark({ option })),
  });
  return { ...marks, mark, offers, choice, prompt, answer };
}

export type Pencil = ReturnType<typeof usePencil>;
