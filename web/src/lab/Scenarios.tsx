import { upload } from "../api/http";
import { SCENARIOS, useListing } from "../api/library";
import type { GameInfo, Plan } from "../api/types";
import { FileButton } from "../ui/FileButton";
import { Row } from "./Row";

interface Props {
  label: string;
  game: GameInfo;
  value: Plan["scenario"];
  onChange: (scenario: Plan["scenario"]) => void;
}

export function Scenarios({ label, game, value, onChange }: Props) {
  const { entries = [] } = useListing(game.id, SCENARIOS);
  const own = entries.filter((entry) => entry.own);
  const isId = typeof value === "string";
  return (
    <Row label={label}>
      <div className="lab-with-file">
        <select
          aria-label={label}
          required={isId}
          value={isId ? value : ""}
          onChange={({ target }) => target.value && onChange(target.value)}
        >
          {!(isId && value) && <option value="">{!isId && "name" in value && value.name}</option>}
          {game.scenarios.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
          {own.length > 0 && (
            <optgroup label="Yours">
              {own.map(({ id, name, appraisal }) => (
                <option key={id} value={`${game.id}/${id}`} disabled={!appraisal.legal}>
                  {name}
                </option>
              ))}
            </optgroup>
          )}
        </select>
        <FileButton onFile={(file) => upload(file).then(onChange)}>File…</FileButton>
      </div>
    </Row>
  );
}
