import { useLayoutEffect, useRef, useState } from "react";
import { clamp } from "../../board/geometry";
import { IconButton } from "../../ui/Icon";
import type { Aim } from "../useAim";
import { Forecast, hasForecast } from "./Forecast";
import { OptionButton, Reasons } from "./Options";

const GAP = 18;

interface Props {
  /** The id of the token, terrain or card whose options these are. */
  anchor: string;
  title: string;
  aim: Aim;
  answer: (id: string) => void;
}

function boxOf(anchor = "") {
  const id = CSS.escape(anchor);
  return document
    .querySelector(`[data-token="${id}"], [data-terrain="${id}"], [data-card="${id}"]`)
    ?.getBoundingClientRect();
}

/** Opens beside whatever carries the anchor as `data-token`, `data-terrain` or `data-card`. */
export function Chooser({ anchor, title, aim, answer }: Props) {
  const panel = useRef<HTMLElement>(null);
  const actor = aim.actor?.id;
  const options = aim.optionsOn(anchor);
  const [weighed, setWeighed] = useState(options[0]);
  if (aim.pointed && aim.pointed !== weighed && options.includes(aim.pointed))
    setWeighed(aim.pointed);

  useLayoutEffect(() => {
    const element = panel.current;
    if (!element) return;
    const box = boxOf(anchor) ?? new DOMRect(innerWidth, 80);
    const { offsetWidth: width, offsetHeight: height } = element;
    const [before, after] = [box.left - GAP - width, box.right + GAP];
    // It keeps off the acting unit and its line of fire, where there is room.
    const actorIsAfter = (boxOf(actor)?.left ?? 0) > box.left;
    const left = after + width >= innerWidth || (actorIsAfter && before >= 0) ? before : after;
    element.style.setProperty("--left", `${Math.max(GAP, left)}px`);
    element.style.setProperty("--top", `${clamp(box.top - 60, 70, innerHeight - height - GAP)}px`);
    element.querySelector<HTMLElement>(".option")?.focus({ preventScroll: true });
  }, [anchor, actor]);

  return (
    <section ref={panel} className="chooser" aria-label={`Choices for ${title}`}>
      <header>
        <h3>{title}</h3>
        <IconButton icon="close" label="Close" shortcut="Esc" onClick={aim.clear} />
      </header>
      {options.map((option) => (
        <div key={option.id} className={`choice${option === weighed ? " weighed" : ""}`}>
          <OptionButton option={option} aim={aim} answer={answer} />
          {options.length > 1 && hasForecast(option.preview) && (
            <button
              type="button"
              className="weigh"
              aria-label={`Odds of ${option.label}`}
              onClick={() => aim.change({ pointed: option })}
            >
              Odds
            </button>
          )}
        </div>
      ))}
      {hasForecast(weighed?.preview) && <Forecast preview={weighed.preview} />}
      <Reasons barred={aim.barredOn(anchor)} />
    </section>
  );
}
