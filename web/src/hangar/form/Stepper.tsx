import { useState } from "react";
import { clamp } from "../../board/geometry";
import { Icon } from "../../ui/Icon";

interface Props {
  label: string;
  value?: number;
  least?: number;
  most?: number;
  step?: number;
  /** Shown while there is no value. */
  usual?: number;
  id?: string;
  /** What is typed counts only once it is finished: the 6 of 60 must not crop a map. */
  patient?: boolean;
  onChange: (value: number | undefined) => void;
}

/** Its buttons keep to the limits; what is typed is passed on as it is. */
export function NumberInput(props: Props) {
  const { label, value, least = -Infinity, most = Infinity, step = 1, usual, id, onChange } = props;
  const [typed, setTyped] = useState<string>();
  const now = value ?? usual;
  const pass = ({ valueAsNumber }: HTMLInputElement) =>
    onChange(Number.isFinite(valueAsNumber) ? valueAsNumber : undefined);
  const button = (name: "minus" | "plus", by: number) => (
    <button
      type="button"
      tabIndex={-1}
      aria-hidden="true"
      disabled={now !== undefined && clamp(now + by, least, most) === now}
      onClick={() => onChange(clamp(Math.round(((now ?? 0) + by) * 100) / 100, least, most))}
    >
      <Icon name={name} />
    </button>
  );
  return (
    <span className="stepper">
      {button("minus", -step)}
      <input
        id={id}
        type="number"
        aria-label={label}
        min={props.least}
        max={props.most}
        step={step < 1 ? "any" : 1}
        placeholder="–"
        value={typed ?? now ?? ""}
        onChange={({ target, nativeEvent }) => {
          setTyped(target.value);
          if (!props.patient || !(nativeEvent as InputEvent).inputType) pass(target);
        }}
        onKeyDown={(event) => props.patient && event.key === "Enter" && pass(event.currentTarget)}
        onFocus={({ target }) => target.select()}
        onBlur={({ target }) => {
          if (props.patient && target.valueAsNumber !== now) pass(target);
          setTyped(undefined);
        }}
      />
      {button("plus", step)}
    </span>
  );
}

interface StepperProps {
  label: string;
  value: number;
  least: number;
  most: number;
  patient?: boolean;
  onChange: (value: number) => void;
}

/** A labelled whole number that is never out of its range. */
export function Stepper({ onChange, ...props }: StepperProps) {
  const take = (value = Number.NaN) =>
    Number.isInteger(value) && value >= props.least && value <= props.most && onChange(value);
  return (
    <div className="field">
      <span>{props.label}</span>
      <NumberInput {...props} onChange={take} />
    </div>
  );
}
