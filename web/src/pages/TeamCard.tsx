import { upload } from "../api/http";
import { FORCES, useListing } from "../api/library";
import {
  type GameInfo,
  GUEST,
  PERSON,
  type Plan,
  type Prospect,
  type Team,
  type View,
} from "../api/types";
import { Emblem, Portrait } from "../art/Figure";
import { useTeam } from "../art/livery";
import { FileButton } from "../ui/FileButton";
import { botName, capital } from "../ui/words";
import { FromLibrary } from "./FromLibrary";

export type Force = NonNullable<Plan["forces"]>[string];

const SHARES = [1, 2, 3, 4];

interface Props {
  game: GameInfo;
  team: Team;
  prospect: Prospect;
  players: Record<string, string>;
  force: Force;
  sharing: number;
  onForce: (force: Force) => void;
  onSharing: (seats: number) => void;
  onPlayer: (seat: string, player: string) => void;
}

/** What a seat plays; a squadron or the like is named once. */
export function unitsOf(view: View, seat: string) {
  const own = view.sheets.filter((sheet) => sheet.seat === seat);
  return [...new Set(own.map(({ group, name }) => group || name))].join(", ");
}

/** A team's units, or only those of one of its seats. */
export function LineUp({ view, team, seat }: { view: View; team: string; seat?: string }) {
  return (
    <div className={`line-up ${useTeam(team).className}`}>
      {view.sheets.map(
        (sheet) =>
          (seat ? sheet.seat === seat : sheet.team === team) && (
            <span key={sheet.id} title={sheet.name}>
              <Portrait art={sheet.art} team={sheet.team} />
            </span>
          ),
      )}
    </div>
  );
}

export function TeamCard(props: Props) {
  const { game, team, prospect, players, force, sharing, onForce, onSharing, onPlayer } = props;
  const forces = useListing(game.id, prospect.has_forces ? FORCES : undefined).entries;
  return (
    <section className={`team ${useTeam(team.name).className}`} aria-label={team.name}>
      <h2>
        <Emblem team={team.name} /> {team.name}
      </h2>
      <LineUp view={prospect.view} team={team.name} />
      {team.seats.map((seat) => (
        <label key={seat} className="field">
          {team.seats.length > 1 ? (
            <span>
              {capital(seat)} <small>{unitsOf(prospect.view, seat)}</small>
            </span>
          ) : (
            <span>Played by</span>
          )}
          <select
            name={`player-${seat}`}
            value={players[seat]}
            onChange={(event) => onPlayer(seat, event.target.value)}
          >
            <option value={PERSON}>A person</option>
            <option value={GUEST}>A friend, by link</option>
            {game.bots.map((bot) => (
              <option key={bot} value={bot}>
                {botName(bot)}
              </option>
            ))}
          </select>
        </label>
      ))}
      {prospect.has_forces && (
        <>
          <div className="field">
            <span>Force</span>
            <FromLibrary
              game={game.id}
              kind={FORCES}
              label="Force"
              usual="The scenario’s own"
              value={force}
              onChange={(chosen) => onForce(chosen ?? "")}
            />
          </div>
          {force && <p className="note">{forces?.find(({ id }) => id === force)?.summary}</p>}
          <details>
            <summary>Share this side, or bring a force</summary>
            <label className="field">
              <span>Seats</span>
              <select value={sharing} onChange={(event) => onSharing(Number(event.target.value))}>
                {SHARES.map((seats) => (
                  <option key={seats}>{seats}</option>
                ))}
              </select>
            </label>
            {sharing > team.seats.length && (
              <p className="note">The force needs a unit for each seat.</p>
            )}
            <FileButton onFile={async (file) => onForce(await upload(file))}>
              Upload a force
            </FileButton>
          </details>
        </>
      )}
    </section>
  );
}
