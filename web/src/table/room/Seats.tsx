import { useState } from "react";
import { server } from "../../api/server";
import {
  GAME_MASTER,
  GUEST,
  isHuman,
  PERSON,
  type Screen,
  type SeatInfo,
  WATCHERS,
} from "../../api/types";
import { useLoad } from "../../api/useLoad";
import { Emblem } from "../../art/Figure";
import { unitsOf } from "../../pages/TeamCard";
import { links } from "../../routes";
import { botName, capital } from "../../ui/words";
import type { Session } from "../session";
import { ShareLink } from "./ShareLink";

interface Props {
  screen: Screen;
  session: Session;
}

/** Who plays each seat and who is here; for the host, the links too. */
export function Seats({ screen, session }: Props) {
  const { room } = screen;
  const { value: games } = useLoad("games", server.games);
  const { value: visitor } = useLoad("visitor", server.visitor);
  const game = games?.find(({ id }) => id === screen.table.game);
  const bots = screen.table.companion ? [] : (game?.bots ?? []);
  const address = visitor?.address ?? location.href.split("#")[0] ?? "";
  const invitation = (holder: string, name: string) =>
    room.is_host && <Invitation {...{ screen, session, holder, name, address }} />;
  const inLobby = screen.next === "lobby";
  const sharesSide = (seat: string) =>
    screen.teams.some(({ seats }) => seats.length > 1 && seats.includes(seat));
  return (
    <ul className="seats">
      {room.seats.map((seat) => (
        <li key={seat.seat} data-seat-row={seat.seat}>
          <b>
            <Emblem team={seat.seat} /> {capital(seat.seat)}
          </b>
          <Presence
            seat={seat}
            inLobby={inLobby}
            units={inLobby && sharesSide(seat.seat) ? unitsOf(screen.view, seat.seat) : ""}
          />
          {(room.is_host || room.is_game_master || room.mine.includes(seat.seat)) && (
            <select
              aria-label={`Who plays ${seat.seat}`}
              value={seat.player}
              onChange={({ target: { value } }) =>
                session.arrange((at) => server.changeSeat(at, { seat: seat.seat, player: value }))
              }
            >
              {(room.is_host || seat.player === PERSON) && (
                <option value={PERSON}>{room.is_host ? "At this screen" : "The host"}</option>
              )}
              <option value={GUEST}>
                {room.is_host || room.is_game_master ? "By link" : "Me"}
              </option>
              {bots.map((bot) => (
                <option key={bot} value={bot}>
                  {botName(bot)}
                </option>
              ))}
            </select>
          )}
          {(isHuman(seat.player) || room.links.includes(seat.seat)) &&
            invitation(seat.seat, seat.seat)}
        </li>
      ))}
      {(room.is_host || room.has_game_master) && (
        <li>
          <b>Game master</b>
          <small className={room.game_master_connected || room.is_game_master ? "here" : ""}>
            {room.is_game_master
              ? "you"
              : room.game_master_connected
                ? "here"
                : room.has_game_master
                  ? "away"
                  : "none"}
          </small>
          {invitation(GAME_MASTER, "the game master")}
        </li>
      )}
      {(room.is_host || room.watchers > 0) && (
        <li>
          <b>Watchers</b>
          <small className={room.watchers ? "here" : ""}>{room.watchers || "none"}</small>
          {invitation(WATCHERS, "watchers")}
        </li>
      )}
      {!room.is_host && (
        <li>
          <details>
            <summary>Go on from another device</summary>
            <p className="note">Whoever has this link has your place at the table.</p>
            <ShareLink link={address + links.table(screen.table.id)} name="you" />
          </details>
        </li>
      )}
    </ul>
  );
}

function Presence({ seat, inLobby, units }: { seat: SeatInfo; inLobby: boolean; units: string }) {
  const isBot = !isHuman(seat.player);
  const words = [
    isBot ? "bot" : seat.connected ? "here" : "away",
    inLobby && (seat.ready ? "ready" : "not ready"),
    units || seat.force,
    seat.real_dice && "real dice",
  ];
  return (
    <small className={isBot || seat.connected ? "here" : ""}>
      {words.filter(Boolean).join(" · ")}
    </small>
  );
}

function Invitation({
  screen,
  session,
  holder,
  name,
  address,
}: Props & Record<"holder" | "name" | "address", string>) {
  const [key, setKey] = useState<string>();
  const has = screen.room.links.includes(holder);
  const isHere = screen.room.mine.includes(holder);
  const link = key && address + links.table(screen.table.id, key);
  const make = async () => {
    setKey((await session.arrange((at) => server.makeLink(at, holder)))?.key);
  };
  const revoke = () => {
    setKey(undefined);
    session.arrange((at) => server.revokeLink(at, holder));
  };
  return (
    <>
      <span className="buttons">
        <button
          type="button"
          className={has || isHere ? "quiet" : ""}
          aria-label={
            isHere && !has
              ? `Link for my phone, as ${name}`
              : `${has ? "New" : "Make a"} link for ${name}`
          }
          onClick={make}
        >
          {has ? "New link" : isHere ? "Link for my phone" : "Make a link"}
        </button>
        {has && (
          <button
            type="button"
            className="quiet"
            aria-label={`Revoke the link for ${name}`}
            onClick={revoke}
          >
            Revoke
          </button>
        )}
      </span>
      {link && <ShareLink link={link} name={name} />}
    </>
  );
}
