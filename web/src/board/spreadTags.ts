import { clamp } from "./geometry";

const GAP = 2;
/** The rows that a label tries in turn, counted from its own. */
const ROWS = [0, -1, 1, -2, 2, -3, 3, -4, 4];

const overlap = (a: DOMRect, b: DOMRect) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** Nudges the board's labels off each other, and in from the edges of the frame. */
export function spreadTags(frame: HTMLElement) {
  const tags = [".tag:not(.quiet) > g", ".tag.quiet > g"].flatMap((kind) => [
    ...frame.querySelectorAll(kind),
  ]);
  if (!tags.length) return;
  for (const tag of tags) tag.removeAttribute("transform");
  const bounds = frame.getBoundingClientRect();
  const boxes = tags.map((tag) => ({ tag, box: tag.getBoundingClientRect() }));
  const taken: DOMRect[] = [];
  for (const { tag, box } of boxes.filter(({ box }) => overlap(box, bounds))) {
    const { width, height } = box;
    const x = clamp(box.x, bounds.left + GAP, bounds.right - width - GAP);
    const places = ROWS.map((row) => {
      const y = clamp(box.y + row * (height + GAP), bounds.top, bounds.bottom - height);
      return new DOMRect(x, y, width, height);
    });
    const place = places.find((each) => !taken.some((other) => overlap(each, other))) ?? box;
    taken.push(place);
    tag.setAttribute("transform", `translate(${place.x - box.x} ${place.y - box.y})`);
  }
}
