import { FORCES, HOUSE_RULES } from "../api/library";
import type { GameInfo, Plan } from "../api/types";
import { FromLibrary } from "../pages/FromLibrary";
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

const RULES = "*rules";
const FORCE = "*force:";

export const underRules = (id: string): Wanted => ({ ...NO_CHANGE, key: RULES, values: id });

export const keptAcrossScenarios = (change: Wanted) => (change.key === RULES ? change : NO_CHANGE);

export function versionsOf({ key, values, other }: Wanted, plan: Plan) {
  if (key === ANOTHER) return { others: [{ scenario: other, house_rules: plan.house_rules }] };
  if (key === RULES) return { others: [{ ...plan, house_rules: values || null }] };
  if (key.startsWith(FORCE)) {
    const side = key.slice(FORCE.length);
    const { [side]: _, ...forces } = plan.forces ?? {};
    return { others: [{ ...plan, forces: values ? { ...forces, [side]: values } : forces }] };
  }
  const each = values.split(",").map((value) => value.trim());
  return { changes: key ? each.filter(Boolean).map((value) => ({ [key]: value })) : [] };
}

/** Whether it is a choice from the library that leaves the plan as it is. */
export const changesNothing = ({ key, values }: Wanted, plan: Plan) =>
  key === RULES
    ? values === (plan.house_rules ?? "")
    : key.startsWith(FORCE) && values === (plan.forces?.[key.slice(FORCE.length)] ?? "");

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
        <option value={RULES}>The house rules</option>
        {variables.has_forces &&
          variables.teams.map((team, side) => (
            <option key={team} value={FORCE + side}>
              {team}'s force
            </option>
          ))}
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
      ) : change.key === RULES || change.key.startsWith(FORCE) ? (
        <Row label="To">
          <FromLibrary
            game={game.id}
            kind={change.key === RULES ? HOUSE_RULES : FORCES}
            label="To"
            usual={change.key === RULES ? "None" : "The scenario's"}
            value={change.values}
            onChange={(id) => onChange({ ...change, values: id ?? "" })}
          />
        </Row>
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
