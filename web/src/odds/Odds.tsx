import { useEffect, useState } from "react";
import { server } from "../api/server";
import { useLoad } from "../api/useLoad";
import { usePlugin } from "../games/plugin";
import { useGameAt } from "../pages/lastGame";
import { Page } from "../pages/Page";
import { go, links } from "../routes";
import { Failure } from "../ui/Boundary";
import { recall, remember } from "../ui/preferences";
import { type Attack, type Flag, type Form, odds, type Reckoning, useAnswer } from "./api";
import { Compare } from "./Compare";
import { Fields } from "./Fields";
import { inWords, type Pin, Pinned } from "./Pinned";
import { Result } from "./Result";
import "./odds.css";

export default function Odds({ gameId, attacker }: { gameId: string; attacker?: string }) {
  const { value: games, error } = useLoad("games", server.games);
  const game = useGameAt(games, gameId);
  if (error || (games && !game))
    return <Failure sentence={error ?? `There is no game called “${gameId}”.`} />;
  if (!games || !game) return null;
  return (
    <Page title={`${game.title} odds`}>
      <header className="odds-head">
        <div>
          <h1>Exact odds</h1>
          <p className="note">Worked out by the same rules that play the game.</p>
        </div>
        <select
          aria-label="Game"
          value={game.id}
          onChange={({ target }) => go(links.odds(target.value))}
        >
          {games.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
      </header>
      <OfGame key={game.id} game={game.id} attacker={attacker} />
    </Page>
  );
}

interface Props {
  game: string;
  /** The id of a unit to start with. */
  attacker?: string;
}

function OfGame({ game, attacker }: Props) {
  const { value: form, error } = useLoad(game, () => odds.form(game));
  const theme = usePlugin(game).value?.theme;
  if (error) return <p className="refusal">{error}</p>;
  return <div style={theme}>{form && <Calculator {...{ game, form, attacker }} />}</div>;
}

type Source = "units" | "numbers";
const SOURCES = { units: "Pick units", numbers: "Type numbers" } as const;

interface Sheet {
  source: Source;
  units: Attack;
  numbers: Attack;
  houseRules: string;
  pins: Pin[];
}

const freshSheet = ({ units, numbers }: Form): Sheet => ({
  source: Object.keys(units).length ? "units" : "numbers",
  units,
  numbers,
  houseRules: "",
  pins: [],
});

/** A phone that sleeps between turns may reload the page, so what was typed is kept. */
function useSheet(game: string, form: Form, attacker?: string) {
  const key = `odds-${game}`;
  const [sheet, setSheet] = useState<Sheet>(() => {
    try {
      const kept: Sheet = { ...freshSheet(form), ...JSON.parse(recall(key) || "{}") };
      const known = form.house_rules.some(({ id }) => id === kept.houseRules);
      if (attacker) Object.assign(kept, { source: "units", units: { ...kept.units, attacker } });
      return known ? kept : { ...kept, houseRules: "" };
    } catch {
      return freshSheet(form);
    }
  });
  useEffect(() => remember(key, JSON.stringify(sheet)), [key, sheet]);
  return [sheet, setSheet] as const;
}

/** Without what a change of unit has left behind, such as the last attacker's weapon. */
function pruned(attack: Attack, choices: Reckoning["choices"]): Attack {
  const kept = Object.entries(attack).flatMap(([name, value]) => {
    const offered = (it: unknown) => choices[name]?.some(({ id }) => id === `${it}`) ?? true;
    if (Array.isArray(value)) return [[name, value.filter(offered)]];
    return offered(value) ? [[name, value]] : [];
  });
  return Object.fromEntries(kept);
}

function Calculator({ game, form, attacker }: Props & { form: Form }) {
  const [sheet, setSheet] = useSheet(game, form, attacker);
  const { source } = sheet;
  const attack = sheet[source];
  const asked = { attack, house_rules: sheet.houseRules || null };
  const { value: reckoning, error, current } = useAnswer(asked, (it) => odds.reckon(game, it));
  const tidy = current && reckoning && !error ? pruned(attack, reckoning.choices) : attack;
  const stale = JSON.stringify(tidy) !== JSON.stringify(attack);
  if (stale) setSheet({ ...sheet, [source]: tidy });
  // A unit that was sent here must not be greeted with a refusal over a range it never chose.
  const [arriving, setArriving] = useState(!!attacker);
  if (arriving && current && reckoning && !stale) {
    setArriving(false);
    if (typeof reckoning.reach === "number")
      setSheet({ ...sheet, [source]: { ...attack, range: reckoning.reach } });
  }

  const flags = form.flags
    .filter((it) => (source === "units" ? it.group !== "numbers" : !it.needs_units))
    .map((it): Flag => {
      const choices = reckoning?.choices[it.name];
      if (!choices) return it;
      const usual = it.name === "weapon" ? (choices[0]?.id ?? null) : it.usual;
      return { ...it, choices, usual, input: it.input === "choices" ? it.input : "choice" };
    });
  const change = (name: string, value: unknown) => {
    const { [name]: _, ...rest } = attack;
    setSheet({ ...sheet, [source]: value === undefined ? rest : { ...rest, [name]: value } });
  };
  const fields = (...groups: Flag["group"][]) => (
    <Fields flags={flags.filter((it) => groups.includes(it.group))} {...{ attack, change }} />
  );
  const hasUnits = Object.keys(form.units).length > 0;
  const shown = { reckoning, error, current };

  return (
    <div className="odds">
      <section className="odds-card odds-attack" aria-label="The attack">
        {hasUnits && (
          <div className="segments">
            {(["units", "numbers"] as const).map((each) => (
              <button
                key={each}
                type="button"
                aria-pressed={each === source}
                onClick={() => setSheet({ ...sheet, source: each })}
              >
                {SOURCES[each]}
              </button>
            ))}
          </div>
        )}
        {hasUnits ? fields(source) : fields("situation", "choices")}
      </section>
      <Result {...shown} onExport={() => odds.export(game, asked)}>
        <Pinned
          game={game}
          now={{ asked, words: inWords(asked, flags, form) }}
          pins={sheet.pins}
          onChange={(pins) => setSheet({ ...sheet, pins })}
        />
      </Result>
      <section className="odds-card odds-modifiers" aria-label="Modifiers">
        {hasUnits &&
          (["situation", "choices"] as const).map(
            (group) =>
              flags.some((it) => it.group === group) && (
                <fieldset key={group}>
                  <legend>{group === "choices" ? "Choices and reactions" : "Situation"}</legend>
                  {fields(group)}
                </fieldset>
              ),
          )}
        {form.house_rules.length > 0 && (
          <label className="field">
            House rules
            <select
              value={sheet.houseRules}
              onChange={({ target }) => setSheet({ ...sheet, houseRules: target.value })}
            >
              <option value="">The book's</option>
              {form.house_rules.map(({ id, label }) => (
                <option key={id} value={id}>
                  {label}
                </option>
              ))}
            </select>
          </label>
        )}
        <button type="button" onClick={() => setSheet({ ...freshSheet(form), source })}>
          Start afresh
        </button>
      </section>
      {source === "units" && reckoning && (
        <Compare key={`${attack.attacker}`} {...{ game, asked, flags }} length={form.length} />
      )}
    </div>
  );
}
