import type { Barred, Sheet, ShownOption } from "../../api/types";
import { Portrait } from "../../art/Figure";
import type { Aim } from "../useAim";

interface Props {
  option: ShownOption;
  aim: Aim;
  answer: (id: string) => void;
  isDefault?: boolean;
  /** The unit that the option is about. */
  sheet?: Sheet;
}

export function OptionButton({ option, aim, answer, isDefault, sheet }: Props) {
  const point = () => aim.change({ pointed: option });
  const leave = () => aim.change({ pointed: undefined });
  return (
    <button
      type="button"
      className={`option${isDefault ? " default" : ""}`}
      data-option={option.id}
      onClick={() => answer(option.id)}
      // A finger does not point first: a preview would move the button from under it.
      onPointerEnter={(event) => event.pointerType === "touch" || point()}
      onFocus={(event) => event.target.matches(":focus-visible") && point()}
      onPointerLeave={(event) => event.pointerType === "touch" || leave()}
      onBlur={leave}
    >
      {sheet && <Portrait art={sheet.art} team={sheet.team} />}
      <span>
        {option.label}
        {option.preview?.summary && <small>{option.preview.summary}</small>}
      </span>
      {isDefault && <kbd>Enter</kbd>}
    </button>
  );
}

export function Reasons({ barred }: { barred: Barred[] }) {
  return barred.map(({ label, reason }, index) => (
    <p key={index} className="barred">
      <b>{label}</b> {reason}
    </p>
  ));
}
