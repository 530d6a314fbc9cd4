import { type SubmitEvent, useState } from "react";
import { server } from "../api/server";
import { type GameInfo, PERSON, type Plan, type Prospect, type Team } from "../api/types";
import { useLoad } from "../api/useLoad";
import { Emblem, Portrait } from "../art/Figure";
import { Livery, useTeam } from "../art/livery";
import { Picture } from "../board/Picture";
import { type Plugin, usePlugin } from "../games/plugin";
import { Failure } from "../ui/Boundary";
import { Icon } from "../ui/Icon";
import { capital } from "../ui/words";
import { Page } from "./Page";
import { Settings } from "./Settings";
import { introOf, useBegin } from "./useBegin";

const USUAL_BOT = "veteran";

export function Setup({ gameId }: { gameId: string }) {
  const { value: games, error } = useLoad("games", server.games);
  const { value: plugin } = usePlugin(gameId);
  const game = games?.find(({ id }) => id === gameId);
  if (error || (games && !game))
    return <Failure sentence={error ?? `There is no game called “${gameId}”.`} />;
  return (
    game &&
    plugin && (
      <Page title={game.title}>
        <Planner game={game} plugin={plugin} />
      </Page>
    )
  );
}

function Planner({ game, plugin }: { game: GameInfo; plugin: Plugin }) {
  const [plan, setPlan] = useState<Required<Plan>>({
    scenario: introOf(game),
    forces: {},
 sharing: {},
    options: {},
  });
  const [chosen, setChosen] = useState<Record<string, string>>({});
  const [deploy, setDeploy] = useState(true);
  const {
    value: prospect,
    error: refusal,
    current,
  } = useLoad(JSON.stringify(plan), () => server.prospect(plan));
  const { value: rules = [] } = useLoad(game.id, () => server.rules(game.id));
  const { begin, starting, error = refusal } = useBegin();

  const teams = prospect?.teams ?? [];
  const players = Object.fromEntries(
    teams
      .flatMap(({ seats }) => seats)
      .map((seat, index) => [seat, chosen[seat] ?? (index ? USUAL_BOT : PERSON)]),
  );
  const setForce = (place: number, force: string) => {
    const forces = Object.entries<string>({ ...plan.forces, [place]: force }).filter(
      ([, id]) => id,
    );
    setPlan({ ...plan, forces: Object.fromEntries(forces) });
  };
  const settings = (prominent: boolean) => (
    <Settings
      settings={prospect?.settings.filter((setting) => setting.prominent === prominent) ?? []}
      values={plan.options}
      rules={rules}
      onChange={(id, value) => setPlan({ ...plan, options: { ...plan.options, [id]: value } })}
    />
  );
  const start = (event: SubmitEvent) => {
    event.preventDefault();
    begin({ ...plan, players, deploy_for_me: deploy });
  };
  return (
    <form className="setup" style={plugin.theme} onSubmit={start}>
      <h1>{game.title}</h1>
      <fieldset className="scenarios">
        <legend>Scenario</legend>
        {game.scenarios.map(({ id, title, summary }) => (
          <label key={id}>
            <input
              type="radio"
              name="scenario"
              value={id}
              checked={id === plan.scenario}
              onChange={() => setPlan({ scenario: id, forces: {}, sharing: {}, options: {} })}
            />
            <b>{title}</b>
            <small>{summary}</small>
          </label>
        ))}
      </fieldset>
      <div className="plan">
        <Picture game={game.id} prospect={prospect} />
        <Livery teams={teams} plugin={plugin}>
          <div className="teams">
            {prospect?.teams.map((team, place) => (
              <TeamCard
                key={team.name}
                game={game}
                team={team}
                prospect={prospect}
                players={players}
                force={`${plan.forces[place] ?? ""}`}
                onForce={(force) => setForce(place, force)}
                onPlayer={(seat, player) => setChosen({ ...chosen, [seat]: player })}
              />
            ))}
          </div>
        </Livery>
        <div className="settings">
          {prospect?.can_deploy && (
            <label className="field">
              <span>Deploy my units for me</span>
              <input
                type="checkbox"
                checked={deploy}
                onChange={(event) => setDeploy(event.target.checked)}
              />
            </label>
          )}
          {settings(true)}
        </div>
        {prospect?.settings.some(({ prominent }) => !prominent) && (
          <details>
            <summary>Advanced</summary>
            <div className="settings">{settings(false)}</div>
          </details>
        )}
        <div className="launch">
          {error && (
            <p className="refusal" role="alert">
              {error}
            </p>
          )}
          <button type="submit" className="primary" disabled={!current || starting || !!refusal}>
            <Icon name="play" /> Start the game
          </button>
        </div>
      </div>
    </form>
  );
}

interface TeamProps {
  game: GameInfo;
  team: Team;
  prospect: Prospect;
  players: Record<string, string>;
  force: string;
  onForce: (force: string) => void;
  onPlayer: (seat: string, player: string) => void;
}

function TeamCard({ game, team, prospect, players, force, onForce, onPlayer }: TeamProps) {
  return (
    <section className={`team ${useTeam(team.name).className}`} aria-label={team.name}>
      <h2>
        <Emblem team={team.name} /> {team.name}
      </h2>
      <div className="line-up">
        {prospect.view.sheets.map(
          (sheet) =>
            sheet.team === team.name && (
              <span key={sheet.id} title={sheet.name}>
                <Portrait art={sheet.art} team={sheet.team} />
              </span>
            ),
        )}
      </div>
      {team.seats.map((seat) => (
        <label key={seat} className="field">
          <span>{team.seats.length > 1 ? capital(seat) : "Played by"}</span>
          <select
            name={`player-${seat}`}
            value={players[seat]}
            onChange={(event) => onPlayer(seat, event.target.value)}
          >
            <option value={PERSON}>A person</option>
            {game.bots.map((bot) => (
              <option key={bot} value={bot}>
                {capital(bot)} bot
              </option>
            ))}
          </select>
        </label>
      ))}
      {game.forces.length > 0 && (
        <label className="field">
          <span>Force</span>
          <select value={force} onChange={(event) => onForce(event.target.value)}>
            <option value="">The scenario’s own</option>
            {game.forces.map(({ id, title }) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
          </select>
        </label>
      )}
      {force && <p className="note">{game.forces.find(({ id }) => id === force)?.summary}</p>}
    </section>
  );
}
