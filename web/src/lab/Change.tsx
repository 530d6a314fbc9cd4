import type { GameInfo, Plan } from "../api/types";
import type { Variables } from "./api";
import { Choice, Row } from "./Row";
import { Scenarios } from "./Scenarios";

interface Wanted {
  key: string;
  values: string;
  other: Plan["scenario"];
}

export const NO_CHANGE: Wanted = { key: "", values: "", other: "" };
const ANOTHER = "*";

export function versionsOf({ key, values, other }: Wanted) {
  if (key === ANOTHER) return { others: [{ scenario: other }] };
  const each = values.split(",").map((value) => value.trim());
  return { changes: key ? each.filter(Boolean).map((value) => ({ [key]: value })) : [] };
}

interface Variable {
  key: string;
  label: string;
  now: string;
  /** What is tried unless the designer says otherwise. */
  others: string;
}

const inWords = (key: string) =>
  key.replace(/\.(\w+)$/, (_, figure) => `: ${figure.replaceAll("_", " ")}`);
const yesOrNo = (value: boolean) => (value ? "yes" : "no");

function groupsOf({ settings, figures }: Variables): [string, Variable[]][] {
  const rules = settings.map(({ id, label, value, choices }) => ({
    key: id,
    label,
    now: typeof value === "boolean" ? yesOrNo(value) : `${value}`,
    others:
      typeof value === "boolean"
        ? yesOrNo(!value)
        : choices.filter((it) => it !== value).join(", "),
  }));
  const of = (team: string, numbers: Record<string, number>) =>
    Object.entries(numbers).map(([key, value]) => ({
      key: team ? `${team}.${key}` : key,
      label: `${team && `${team}'s `}${inWords(key)}`,
      now: `${value}`,
      others: "",
    }));
  const teams = Object.entries(figures).filter(([team]) => team);
  return [
    ["A rule", rules],
    ...teams.map(([team, numbers]): [string, Variable[]] => [`For ${team}`, of(team, numbers)]),
    ["For everyone", of("", Object.assign({}, ...Object.values(figures)))],
  ];
}

interface Props {
  game: GameInfo;
  variables: Variables;
  change: Wanted;
  onChange: (change: Wanted) => void;
}

export function Change({ game, variables, change, onChange }: Props) {
  const groups = groupsOf(variables);
  const find = (key: string) => groups.flatMap(([, all]) => all).find((it) => it.key === key);
  const chosen = find(change.key);
  return (
    <fieldset className="lab-change">
      <Choice
        label="Change"
        value={change.key}
        onChange={(key) => onChange({ ...change, key, values: find(key)?.others ?? "" })}
      >
        <option value="">Choose a rule or a figure</option>
        <option value={ANOTHER}>The whole scenario</option>
        {groups.map(([title, all]) => (
          <optgroup key={title} label={title}>
            {all.map(({ key, label }) => (
              <option key={key} value={key}>
                {label}
              </option>
            ))}
          </optgroup>
        ))}
      </Choice>
      {change.key === ANOTHER ? (
        <Scenarios
          label="To"
          game={game}
          value={change.other}
          onChange={(other) => onChange({ ...change, other })}
        />
      ) : (
        <Row label={chosen ? `From ${chosen.now} to` : "To"}>
          <input
            aria-label="To"
            required
            placeholder="One value, or several with commas"
            value={change.values}
            onChange={({ target }) => onChange({ ...change, values: target.value })}
          />
        </Row>
      )}
    </fieldset>
  );
}
