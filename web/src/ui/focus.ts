import { useEffect, useRef } from "react";

/** For a question: the button that was pressed has gone, and Tab should not start from the top. */
export function useFocusedWhenNew() {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const { activeElement, body } = document;
    if (activeElement === body || activeElement?.matches(":disabled"))
      element.current?.focus({ preventScroll: true });
  }, []);
  return element;
}
