import { useState } from "react";
import { HOUSE_RULES } from "../../api/library";
import { server } from "../../api/server";
import { useLoad } from "../../api/useLoad";
import { IconButton } from "../../ui/Icon";
import { plain } from "../../ui/words";
import { changed, dataOf } from "../data";
import { useBench } from "../workshop";
import { Flaws, pathKey } from "./Flaws";
import { Input } from "./inputs";
import { type FieldProps, unfolded } from "./schema";

const SOME = 8;

/** A game's constants and rulings, each with its rule. Only those that were touched are kept. */
export function Options({ schema, value, path, onChange }: FieldProps) {
  const { game, kinds } = useBench();
  const { value: rules = [] } = useLoad(game, () => server.rules(game));
  const houseRules = kinds.find(({ id }) => id === HOUSE_RULES)?.schema ?? {};
  const settings = Object.entries(unfolded(houseRules).properties?.options?.properties ?? {});
  const chosen = dataOf(value);
  const [sought, setSought] = useState("");
  // A scenario has much else to show, so it starts with only what it changes.
  const [all, setAll] = useState(!!schema.properties);
  const ruleOf = (slug?: string) => rules.find((rule) => rule.slug === slug)?.text ?? "";
  const shown = settings.filter(
    ([key, { title, rule }]) =>
      (all || key in chosen) &&
      `${title} ${ruleOf(rule)}`.toLowerCase().includes(sought.trim().toLowerCase()),
  );
  return (
    <div className="rulings">
      {all && settings.length > SOME && (
        <input
          type="search"
          aria-label="Search the settings"
          placeholder="Search"
          value={sought}
          onChange={({ target }) => setSought(target.value)}
        />
      )}
      {shown.map(([key, setting]) => {
        const label = setting.title ?? plain(key);
        const set = (next: unknown) => onChange(changed(chosen, { [key]: next }));
        return (
          <div
            key={key}
            className={`setting${key in chosen ? " changed" : ""}`}
            data-path={pathKey([...path, key])}
          >
            <div>
              <b>{label}</b>
              <small>{ruleOf(setting.rule)}</small>
              <Flaws path={[...path, key]} />
            </div>
            <Input
              schema={setting}
              value={chosen[key]}
              path={[...path, key]}
              label={label}
              onChange={set}
            />
            <IconButton
              icon="undo"
              label={`Reset ${label}`}
              disabled={!(key in chosen)}
              onClick={() => set(undefined)}
            />
          </div>
        );
      })}
      {!all && (
        <button type="button" className="add" onClick={() => setAll(true)}>
          Show all {settings.length} settings
        </button>
      )}
    </div>
  );
}
