import { useState } from "react";
import type { Rule, Setting } from "../api/types";
import { Help } from "../ui/Help";
import { plain } from "../ui/words";

type Value = Setting["value"];

interface Props {
  settings: Setting[];
  values: Record<string, Value>;
  rules: Rule[];
  onChange: (id: string, value: Value) => void;
}

export function Settings({ settings, values, rules, onChange }: Props) {
  return settings.map((setting) => (
    <div key={setting.id} className="field">
      <Help text={rules.find(({ slug }) => slug === setting.rule)?.text ?? ""}>
        {setting.label}
      </Help>
      <Control
        setting={setting}
        value={values[setting.id] ?? setting.value}
        onChange={(value) => onChange(setting.id, value)}
      />
    </div>
  ));
}

function Control({
  setting,
  value,
  onChange,
}: {
  setting: Setting;
  value: Value;
  onChange: (value: Value) => void;
}) {
  const { label, choices, least, most } = setting;
  const [unfinished, setUnfinished] = useState<string>();
  if (typeof value === "boolean")
    return (
      <input
        type="checkbox"
        aria-label={label}
        checked={value}
        onChange={(event) => onChange(event.target.checked)}
      />
    );
  if (typeof value === "number") {
    return (
      <input
        type="number"
        required
        aria-label={label}
        min={least ?? undefined}
        max={most ?? undefined}
        value={unfinished ?? value}
        onChange={({ target }) => {
          setUnfinished(target.validity.valid ? undefined : target.value);
          if (target.validity.valid) onChange(target.valueAsNumber);
        }}
        onBlur={() => setUnfinished(undefined)}
      />
    );
  }
  return (
    <select aria-label={label} value={value} onChange={(event) => onChange(event.target.value)}>
      {choices.map((choice) => (
        <option key={choice} value={choice}>
          {plain(choice)}
        </option>
      ))}
    </select>
  );
}
