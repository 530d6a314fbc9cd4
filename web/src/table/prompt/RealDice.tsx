import { type SubmitEvent, useState } from "react";
import type { Prompt } from "../../api/types";
import type { PlayProps } from "../../games/plugin";

const MOST_BUTTONS = 12;

/** With dice of fewer than ten sides, "351" is three faces. The 0 of a d10 is its 10. */
export const facesIn = (text: string, sides: number) =>
  (text.match(sides < 10 ? /\d/g : /\d+/g) ?? []).map(
    (face) => Number(face) || (sides === 10 ? 10 : 0),
  );

interface Props {
  prompt: Prompt;
  dice: NonNullable<Prompt["dice"]>;
  answer: PlayProps["answer"];
}

export function RealDice({ prompt, dice: { count, sides }, answer }: Props) {
  const [typed, setTyped] = useState("");
  const faces = facesIn(typed, sides);
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    answer(typed.trim() ? { do: "faces", faces } : prompt.default);
  };
  return (
    <form className="question real-dice" onSubmit={submit}>
      <input
        ref={(field) => void (matchMedia("(pointer: fine)").matches && field?.focus())}
        aria-label="The faces, in order"
        placeholder={count > 1 ? `${count} faces, in order` : "The face"}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      {sides <= MOST_BUTTONS && (
        <div className="segments">
          {Array.from({ length: sides }, (_, index) => (
            <button
              key={index}
              type="button"
              disabled={faces.length >= count}
              onClick={() => setTyped([...faces, index + 1].join(" "))}
            >
              {index + 1}
            </button>
          ))}
        </div>
      )}
      <button type="submit" className="primary" disabled={!!typed.trim() && faces.length !== count}>
        {typed.trim() ? `Use these (${faces.length} of ${count})` : "Roll for me"}
      </button>
    </form>
  );
}
