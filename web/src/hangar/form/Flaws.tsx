import { use } from "react";
import type { Path } from "../data";
import { FlawsContext } from "../workshop";

export const pathKey = (path: Path) => path.join("/");

/** The problems at a place; if it is `whole`, those of all that it holds too. */
export function useFlaws(path: Path, whole = true) {
  return use(FlawsContext).filter(
    (flaw) =>
      (whole || flaw.path.length === path.length) &&
      path.every((step, index) => `${flaw.path[index]}` === `${step}`),
  );
}

export function Flaws({ path, whole }: { path: Path; whole?: boolean }) {
  return useFlaws(path, whole).map(({ message, place, path: deep }, index) => (
    <p key={index} className="flaw">
      {deep.length > path.length + 1 && `${place}: `}
      {message}
    </p>
  ));
}

/** Brings a problem's field into sight, or else the nearest thing that holds it. */
export function goTo(path: Path) {
  for (let depth = path.length; depth > 0; depth--) {
    const place = document.querySelector(
      `[data-path="${CSS.escape(pathKey(path.slice(0, depth)))}"]`,
    );
    if (!place) continue;
    place.closest("details")?.setAttribute("open", "");
    place.scrollIntoView({ block: "center" });
    place.querySelector<HTMLElement>("input, select, textarea, button:not([tabindex])")?.focus();
    return;
  }
}
