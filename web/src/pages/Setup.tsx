import { type SubmitEvent, useState } from "react";
import { sentenceOf, upload } from "../api/http";
import {
  type Entry,
  FORCES,
  freshSeed,
  HOUSE_RULES,
  library,
  MAPS,
  SCENARIOS,
} from "../api/library";
import { server } from "../api/server";
import { type GameInfo, isHuman, PERSON, type Plan } from "../api/types";
import { useLoad } from "../api/useLoad";
import { Livery } from "../art/livery";
import { Picture } from "../board/Picture";
import { PrintButton, printingPlan } from "../files/PrintButton";
import { usePlugin } from "../games/plugin";
import { links } from "../routes";
import { Failure } from "../ui/Boundary";
import { FileButton } from "../ui/FileButton";
import { Icon, IconButton } from "../ui/Icon";
import { Switch } from "../ui/Switch";
import { FromLibrary } from "./FromLibrary";
import { Page } from "./Page";
import { Settings } from "./Settings";
import { type Force, TeamCard } from "./TeamCard";
import { introOf, useBegin, usualPlayers } from "./useBegin";

const scenarioOf = ({ game, kind, id, own }: Entry) =>
  own ? { game, kind, data: id } : `${game}/${id}`;

interface Wishes {
  companion: boolean;
  /** The id of one of the user's own scenarios, to start from. */
  own?: string;
  /** The id of a force for the first side. */
  force?: string;
}

export function Setup({ gameId, ...wishes }: Wishes & { gameId: string }) {
  const { value: games, error } = useLoad("games", server.games);
  const game = games?.find(({ id }) => id === gameId);
  if (error || (games && !game))
    return <Failure sentence={error ?? `There is no game called “${gameId}”.`} />;
  return games && game && <Planner games={games} asked={game} {...wishes} />;
}

function Planner(props: Wishes & { games: GameInfo[]; asked: GameInfo }) {
  const { games, asked } = props;
  const [miniatures, setMiniatures] = useState(props.companion);
  const brought: Record<string, Force> = props.force ? { 0: props.force } : {};
  const [plan, setPlan] = useState<Required<Omit<Plan, "companion">>>({
    scenario: props.own ? { game: asked.id, kind: SCENARIOS, data: props.own } : introOf(asked),
    forces: brought,
    sharing: {},
    map: null,
    house_rules: null,
    options: {},
  });
  const [chosen, setChosen] = useState<Record<string, string>>({});
  const [referees, setReferees] = useState(false);
  const choose = (scenario: Plan["scenario"]) =>
    setPlan({ scenario, forces: brought, sharing: {}, options: {}, map: null, house_rules: null });
  const [deploy, setDeploy] = useState(true);
  const {
    value: prospect,
    error: refusal,
    current,
  } = useLoad(JSON.stringify(plan), () => server.prospect(plan));
  // A refusal leaves the last prospect on show, and its settings may be another scenario's.
  const { value: unforced } = useLoad(JSON.stringify(refusal ? plan.scenario : ""), async () =>
    refusal ? server.prospect({ ...plan, forces: {} }) : undefined,
  );
  // A scenario from a file may belong to another game.
  const game = games.find(({ id }) => id === prospect?.game) ?? asked;
  const { value: plugin } = usePlugin(game.id);
  const { value: rules = [] } = useLoad(game.id, () => server.rules(game.id));
  const [fault, setFault] = useState<string>();
  const { begin, starting, error = (current && refusal) || fault } = useBegin();
  const { value: entries = [] } = useLoad(game.id, async () =>
    (await Promise.all(game.scenario_kinds.map((kind) => library.entries(game.id, kind)))).flat(),
  );
  const isChosen = (scenario: Plan["scenario"]) =>
    JSON.stringify(scenario) === JSON.stringify(plan.scenario);
  const trial = props.force && {
    id: "trial",
    title: "A game of its own size",
    summary: "Made to fit the force that you brought. You can choose who faces it.",
    scenario: { game: asked.id, kind: FORCES, data: props.force },
    own: false,
  };
  // The intro may refuse a force that was built for another size of game.
  if (trial && refusal && !prospect && !isChosen(trial.scenario)) choose(trial.scenario);
  const scenarios = [
    ...(trial ? [trial] : []),
    ...entries
      .filter(({ own, appraisal }) => own && appraisal.legal)
      .map((it) => ({
        ...it,
        id: `${it.kind}/${it.id}`,
        title: it.name,
        scenario: scenarioOf(it),
      })),
    ...game.scenarios.map((it) => ({ ...it, scenario: it.id, own: false })),
  ];
  const generate = () => {
    const written = entries.find((entry) => isChosen(scenarioOf(entry)))?.data;
    const options = Object.fromEntries(prospect?.settings.map((it) => [it.id, it.value]) ?? []);
    const scenario = { ...written, options };
    library.draw(game.id, { scenario, recipe: { seed: freshSeed() } }).then(
      ({ scenario: { map } }) =>
        setPlan((now) => ({
          ...now,
          map: { game: game.id, kind: MAPS, data: { ...(map as object) } },
        })),
      (cause) => setFault(sentenceOf(cause)),
    );
  };

  const teams = prospect?.teams ?? [];
  const companion = miniatures && game.has_companion;
  const players = Object.fromEntries(
    Object.entries(usualPlayers(teams, isChosen(introOf(game)))).map(([seat, usual]) => {
      const player = chosen[seat] ?? usual;
      return [seat, companion && !isHuman(player) ? PERSON : player];
    }),
  );
  // With one team, the settings say how many seats it has, so they come first.
  const isCooperative = teams.length === 1;
  const setForce = (place: number, force: Force) => {
    const forces = Object.entries<Force>({ ...plan.forces, [place]: force }).filter(([, id]) => id);
    setPlan({ ...plan, forces: Object.fromEntries(forces) });
  };
  const settings = (prominent: boolean) => (
    <Settings
      settings={(unforced ?? prospect)?.settings.filter((it) => it.prominent === prominent) ?? []}
      values={plan.options}
      rules={rules}
      onChange={(id, value) => setPlan({ ...plan, options: { ...plan.options, [id]: value } })}
    />
  );
  const start = (event: SubmitEvent) => {
    event.preventDefault();
    begin({
      ...plan,
      companion,
      players,
      deploy_for_me: deploy,
      game_master: referees ? "host" : "none",
    });
  };
  if (!plugin) return null;
  return (
    <Page title={game.title}>
      <form className="setup" style={plugin.theme} onSubmit={start}>
        <h1>{game.title}</h1>
        <fieldset className="scenarios">
          <legend>Scenario</legend>
          {scenarios.map(({ id, title, summary, scenario, own }) => (
            <label key={id}>
              <input
                type="radio"
                name="scenario"
                value={id}
                checked={isChosen(scenario)}
                onChange={() => choose(scenario)}
              />
              <b>
                {title} {own && <span className="origin">yours</span>}
              </b>
              <small>{summary}</small>
            </label>
          ))}
          <FileButton onFile={async (file) => choose(await upload(file))}>
            {typeof plan.scenario !== "string" && "name" in plan.scenario
              ? `From ${plan.scenario.name}`
              : "From a file"}
          </FileButton>
          <a className="button quiet" href={links.hangar(game.id)}>
            Build your own
          </a>
        </fieldset>
        <div className="plan">
          <div className="settings">
            <Switch
              label="I am the game master, and see everything"
              on={referees}
              onChange={setReferees}
            />
            {game.has_companion && (
              <Switch label="Use real miniatures" on={miniatures} onChange={setMiniatures} />
            )}
          </div>
          {companion && (
            <p className="note">
              You move and measure; Mechtable keeps the books. Share this screen, or give a side to
              “A friend, by link”, who joins by QR code. The map is only a suggestion.
            </p>
          )}
          <Picture game={game.id} prospect={prospect} />
          {isCooperative && <div className="settings">{settings(true)}</div>}
          <Livery teams={teams} plugin={plugin}>
            <div className="teams">
              {prospect?.teams.map((team, place) => (
                <TeamCard
                  key={team.name}
                  game={companion ? { ...game, bots: [] } : game}
                  team={team}
                  prospect={prospect}
                  players={players}
                  force={plan.forces[place] ?? ""}
                  sharing={plan.sharing[place] ?? team.seats.length}
                  onSharing={(seats) =>
                    setPlan({ ...plan, sharing: { ...plan.sharing, [place]: seats } })
                  }
                  onForce={(force) => setForce(place, force)}
                  onPlayer={(seat, player) => setChosen({ ...chosen, [seat]: player })}
                />
              ))}
            </div>
          </Livery>
          <div className="settings">
            {prospect?.has_forces && prospect.view.scene && (
              <div className="field">
                <span>Map</span>
                <span className="with-button">
                  <FromLibrary
                    game={game.id}
                    kind={MAPS}
                    label="Map"
                    usual="The scenario’s own"
                    value={plan.map}
                    onChange={(map) => setPlan({ ...plan, map })}
                  />
                  <IconButton icon="die" label="Generate a fair map" onClick={generate} />
                </span>
              </div>
            )}
            {!!prospect?.settings.length && (
              <div className="field">
                <span>House rules</span>
                <FromLibrary
                  game={game.id}
                  kind={HOUSE_RULES}
                  label="House rules"
                  usual="None"
                  value={plan.house_rules}
                  onChange={(house_rules) => setPlan({ ...plan, house_rules })}
                />
              </div>
            )}
            {prospect?.can_deploy && !companion && (
              <Switch label="Deploy my units for me" on={deploy} onChange={setDeploy} />
            )}
            {!isCooperative && settings(true)}
          </div>
          {prospect?.settings.some(({ prominent }) => !prominent) && (
            <details>
              <summary>Advanced</summary>
              <div className="settings">{settings(false)}</div>
            </details>
          )}
          <div className="launch">
            {prospect?.view.warnings.map((warning) => (
              <p key={warning} className="caution">
                {warning}
              </p>
            ))}
            {error && (
              <p className="refusal" role="alert">
                {error}
              </p>
            )}
            <PrintButton
              about="All that this game needs at a real table: the map, the sheets and a page of rules."
              disabled={!current || !!refusal}
              print={printingPlan(plan)}
              teams={teams}
            />
            <button type="submit" className="primary" disabled={!current || starting || !!refusal}>
              <Icon name="play" /> Start the game
            </button>
          </div>
        </div>
      </form>
    </Page>
  );
}
