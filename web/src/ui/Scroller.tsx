import type { ComponentProps } from "react";

/** A box that the keys can scroll, even when nothing in it takes the focus. */
export function Scroller(props: ComponentProps<"section"> & { "aria-label": string }) {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: only a focused box scrolls by the keys
  return <section tabIndex={0} data-scroller {...props} />;
}
