import { type FormEvent, useState } from "react";
import { sentenceOf } from "../api/http";
import { FORCES, HOUSE_RULES } from "../api/library";
import type { GameInfo, Plan } from "../api/types";
import { useLoad } from "../api/useLoad";
import { FromLibrary } from "../pages/FromLibrary";
import { lastGame, rememberGame } from "../pages/lastGame";
import { go, links } from "../routes";
import { botName } from "../ui/words";
import { FEWEST_TO_PRICE, type Inquiry, type Kind, lab, type Market, type Ware } from "./api";
import {
  Change,
  changesNothing,
  keptAcrossScenarios,
  NO_CHANGE,
  underRules,
  versionsOf,
} from "./Change";
import { timeLeft } from "./Progress";
import { Choice, Row } from "./Row";
import { Scenarios } from "./Scenarios";
import { Wares } from "./Wares";

const QUESTIONS = {
  simulate: ["Is it fair?", "Who wins, how fast, and which units do the work."],
  compare: ["What if…?", "Change a rule or a figure, and replay the same seeds."],
  price: ["What is it worth?", "Fit points values to games between mixed forces."],
} as const;

/** An entry of the hangar's to ask about: house rules are compared, and anything else priced. */
export interface Subject {
  game: string;
  kind: string;
  data: string;
}

export function Ask({ games, subject }: { games: GameInfo[]; subject?: Subject }) {
  const [kind, setKind] = useState<Kind>(
    !subject ? "simulate" : subject.kind === HOUSE_RULES ? "compare" : "price",
  );
  const [chosen, setChosen] = useState(subject?.game ?? lastGame());
  const { value: markets = [] } = useLoad("markets", lab.markets);
  const offered = games.filter(
    ({ id }) => kind !== "price" || markets.some((it) => it.game === id),
  );
  const game = offered.find(({ id }) => id === chosen) ?? offered[0];
  return (
    <section className="lab-card lab-ask" aria-label="Ask">
      <div className="lab-questions">
        {(Object.keys(QUESTIONS) as Kind[]).map((each) => (
          <button
            key={each}
            type="button"
            aria-pressed={each === kind}
            onClick={() => setKind(each)}
          >
            <b>{QUESTIONS[each][0]}</b>
            <small>{QUESTIONS[each][1]}</small>
          </button>
        ))}
      </div>
      <Choice
        label="Game"
        value={game?.id ?? ""}
        onChange={(id) => {
          rememberGame(id);
          setChosen(id);
        }}
      >
        {offered.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </Choice>
      {game && (
        <Form
          key={game.id}
          {...{ kind, game }}
          subject={subject?.game === game.id ? subject : undefined}
          market={markets.find((it) => it.game === game.id)}
        />
      )}
    </section>
  );
}

interface FormProps {
  kind: Kind;
  game: GameInfo;
  market?: Market;
  subject?: Subject;
}

function Form({ kind, game, market, subject }: FormProps) {
  const isRules = subject?.kind === HOUSE_RULES;
  const [plan, setPlan] = useState<Plan>({ scenario: game.scenarios[0]?.id ?? "" });
  const [change, setChange] = useState(isRules ? underRules(subject.data) : NO_CHANGE);
  const [wares, setWares] = useState<Ware[]>(subject && !isRules ? [subject] : []);
  const [bots, setBots] = useState(["veteran", "veteran"]);
  const [counts, setCounts] = useState({ simulate: "200", compare: "200", price: "1000" });
  const [swaps, setSwaps] = useState({ simulate: false, compare: true });
  const [seed, setSeed] = useState("");
  const [refusal, setRefusal] = useState("");
  const [sent, setSent] = useState(false);
  const { value: variables, error } = useLoad(JSON.stringify(plan), () => lab.variables(plan));
  const teams = kind === "price" ? [""] : (variables?.teams ?? []);
  const problem = refusal || (kind !== "price" && error);

  const inquiry = (): Inquiry => {
    const terms = {
      bots: bots.slice(0, teams.length),
      games: Number(counts[kind]),
      seed: seed ? Number(seed) : null,
    };
    if (kind === "price") return { kind, ...terms, game: game.id, units: wares };
    const common = { ...terms, plan, swap: swaps[kind] };
    return kind === "simulate"
      ? { kind, ...common }
      : { kind, ...common, ...versionsOf(change, plan) };
  };
  const begin = (event: FormEvent) => {
    event.preventDefault();
    if (kind === "compare" && changesNothing(change, plan))
      return setRefusal(
        "Both versions are the same. Choose another under “To”, or make one in the hangar.",
      );
    setSent(true);
    lab.begin(inquiry()).then(
      ({ id }) => go(links.lab(id)),
      (failure) => {
        setRefusal(sentenceOf(failure));
        setSent(false);
      },
    );
  };
  const setForce = (side: number, id: string | null) => {
    const { [side]: _, ...others } = plan.forces ?? {};
    setPlan({ ...plan, forces: id ? { ...others, [side]: id } : others });
  };

  return (
    <form className="lab-form" onSubmit={begin} onChange={() => setRefusal("")}>
      {kind === "price" ? (
        <Wares game={game.id} kinds={market?.kinds ?? []} wares={wares} onChange={setWares} />
      ) : (
        <>
          <Scenarios
            label="Scenario"
            game={game}
            value={plan.scenario}
            onChange={(scenario) => {
              setPlan({ scenario, house_rules: plan.house_rules });
              setChange(keptAcrossScenarios(change));
            }}
          />
          <Row label="House rules">
            <FromLibrary
              game={game.id}
              kind={HOUSE_RULES}
              label="House rules"
              usual="None"
              value={plan.house_rules}
              onChange={(house_rules) => setPlan({ ...plan, house_rules })}
            />
          </Row>
          {variables?.has_forces &&
            teams.map((team, side) => (
              <Row key={team} label={`${team}'s force`}>
                <FromLibrary
                  game={game.id}
                  kind={FORCES}
                  label={`${team}'s force`}
                  usual="The scenario's"
                  value={plan.forces?.[side]}
                  onChange={(id) => setForce(side, id)}
                />
              </Row>
            ))}
        </>
      )}
      {teams.map((team, side) => (
        <Choice
          key={team}
          label={team ? `${team}'s bot` : "Bot"}
          value={bots[side] ?? ""}
          onChange={(bot) => setBots(bots.with(side, bot))}
        >
          {game.bots.map((bot) => (
            <option key={bot} value={bot}>
              {botName(bot)}
            </option>
          ))}
        </Choice>
      ))}
      {kind === "compare" && variables && (
        <Change {...{ game, variables, change }} onChange={setChange} />
      )}
      <div className="lab-pair">
        <Row label={kind === "compare" ? "Games of each version" : "Games"}>
          <input
            type="number"
            aria-label="Games"
            required
            min={1}
            value={counts[kind]}
            onChange={({ target }) => setCounts({ ...counts, [kind]: target.value })}
          />
        </Row>
        <Row label="Seed">
          <input
            type="number"
            aria-label="Seed"
            placeholder="Any"
            value={seed}
            onChange={({ target }) => setSeed(target.value)}
          />
        </Row>
      </div>
      {kind === "price" && (
        <p className={Number(counts.price) < FEWEST_TO_PRICE ? "caution" : "note"}>
          Under {FEWEST_TO_PRICE} games often give no prices. They appear as the run goes, so you
          can stop it once they are close enough.
        </p>
      )}
      {kind === "price" && market && Number(counts.price) > 0 && (
        <p className="note">
          With the veteran this takes roughly {timeLeft(Number(counts.price) * market.seconds)}, and
          longer on a slow or busy computer. The run shows its own estimate.
        </p>
      )}
      {kind !== "price" && teams.length > 1 && (
        <label className="lab-tick">
          <input
            type="checkbox"
            checked={swaps[kind]}
            onChange={({ target }) => setSwaps({ ...swaps, [kind]: target.checked })}
          />
          Play each seed from both sides
        </label>
      )}
      {problem && (
        <p className="refusal" role="alert">
          {problem}
        </p>
      )}
      <button type="submit" className="primary" disabled={sent || !teams.length}>
        Run
      </button>
    </form>
  );
}
