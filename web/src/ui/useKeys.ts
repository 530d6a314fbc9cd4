import { useEffectEvent, useLayoutEffect } from "react";

/** Page-wide keys by `event.key`, letters in lower case. Fields, dialogs and buttons keep theirs. */
export function useKeys(
  keys: Record<string, ((event: KeyboardEvent) => void) | false | undefined>,
) {
  const pressed = useEffectEvent((event: KeyboardEvent) => {
    const action = keys[event.key.length === 1 ? event.key.toLowerCase() : event.key];
    if (!action || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const presses = event.key === "Enter" || event.key === " ";
    // A switch has a use for Space alone.
    const inputs = event.key === " " ? "input" : "input:not([type=checkbox])";
    const owners = `${inputs}, select, textarea${presses ? ", button, a, summary" : ""}`;
    if (document.querySelector("dialog[open]") || (event.target as Element).closest?.(owners))
      return;
    event.preventDefault();
    // A held Enter would answer one question after another.
    if (!(presses && event.repeat)) action(event);
  });
  // A key pressed as soon as the question shows must not be lost.
  useLayoutEffect(() => {
    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  }, []);
}
