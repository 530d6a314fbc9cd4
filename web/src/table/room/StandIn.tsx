import { server } from "../../api/server";
import { GUEST, isHuman, type Screen, USUAL_BOT } from "../../api/types";
import { capital } from "../../ui/words";
import type { Session } from "../session";

/** Offers a bot for a player who holds up the game by being away, and their seat on their return. */
export function StandIn({ screen, session }: { screen: Screen; session: Session }) {
  const { room, table, next } = screen;
  const hand = (seat: string, player: string) => () =>
    session.arrange((at) => server.changeSeat(at, { seat, player }));
  const lent = room.seats.find(({ seat, player }) => room.mine.includes(seat) && !isHuman(player));
  const awaited = room.seats.find(({ seat }) => seat === table.waiting_for);
  if (lent && !screen.ending)
    return (
      <button type="button" className="primary" onClick={hand(lent.seat, GUEST)}>
        Take {capital(lent.seat)} back from the bot
      </button>
    );
  return (
    next === "elsewhere" &&
    !table.companion &&
    awaited?.connected === false &&
    (room.is_host || room.is_game_master) && (
      <button type="button" onClick={hand(awaited.seat, USUAL_BOT)}>
        Let the bot play {capital(awaited.seat)}
      </button>
    )
  );
}
