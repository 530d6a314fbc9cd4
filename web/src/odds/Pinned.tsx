import { IconButton } from "../ui/Icon";
import { type Asked, type Flag, type Form, odds, useAnswer } from "./api";

const MOST_PINS = 6;

/** Only the question is kept, so that its figures follow a unit's changes in the hangar. */
export interface Pin {
  asked: Asked;
  words: string[];
}

export function inWords({ attack, house_rules }: Asked, flags: Flag[], form: Form) {
  const words = flags.flatMap(({ name, title, choices, usual, group }) => {
    const value = attack[name] ?? (group === "units" ? usual : null);
    if (value === null) return [];
    if (value === true) return [title];
    const labels = [value].flat().map((id) => choices.find((it) => it.id === id)?.label ?? id);
    const said = labels.join(", ");
    return [{ attacker: said, weapon: said, target: `at ${said}` }[name] ?? `${title} ${said}`];
  });
  return [
    ...words,
    ...form.house_rules.filter(({ id }) => id === house_rules).map((it) => it.label),
  ];
}

interface Props {
  game: string;
  now: Pin;
  pins: Pin[];
  onChange: (pins: Pin[]) => void;
}

/** Earlier attacks, under the present one's figures: another unit, a modifier, a house rule. */
export function Pinned({ game, now, pins, onChange }: Props) {
  const keyOf = ({ asked }: Pin) => JSON.stringify(asked);
  return (
    <section className="odds-pinned" aria-label="Kept for comparison">
      {pins.map((pin) => (
        <Row
          key={keyOf(pin)}
          {...{ game, pin, now }}
          onRemove={() => onChange(pins.filter((it) => it !== pin))}
        />
      ))}
      <button
        type="button"
        disabled={pins.some((it) => keyOf(it) === keyOf(now))}
        onClick={() => onChange([...pins, now].slice(-MOST_PINS))}
      >
        Keep these figures, to compare with another attack
      </button>
    </section>
  );
}

function Row(props: { game: string; pin: Pin; now: Pin; onRemove: () => void }) {
  const { game, pin, now, onRemove } = props;
  const { value, error } = useAnswer(pin.asked, (it) => odds.reckon(game, it));
  const problem = error ?? value?.problem;
  const byTheBook = now.asked.house_rules && !pin.asked.house_rules;
  const words = [...pin.words, ...(byTheBook ? ["The book’s rules"] : [])];
  return (
    <div>
      <p>
        <span>
          {words.map((word, place) => (
            <span key={place} className={now.words.includes(word) ? "" : "differs"}>
              {word}
            </span>
          ))}
        </span>
        <IconButton icon="close" label={`Forget ${words.join(", ")}`} onClick={onRemove} />
      </p>
      {problem && <p className="refusal">{problem}</p>}
      <dl className="odds-figures">
        {value?.stats.map(({ label, value }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
