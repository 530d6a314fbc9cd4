import { server } from "../../api/server";
import type { Said, Screen, SeatChange } from "../../api/types";
import { useRemembered } from "../../ui/preferences";
import { Switch } from "../../ui/Switch";
import { isShared, type Session } from "../session";
import { NOTIFY } from "./attention";
import { Seats } from "./Seats";
import { Talk } from "./Talk";

interface Props {
  screen: Screen;
  session: Session;
  heard: Said[];
}

export function People({ screen, session, heard }: Props) {
  return (
    <div className="people">
      <Talk screen={screen} session={session} heard={heard} />
      <Habits screen={screen} session={session} />
      <Seats screen={screen} session={session} />
    </div>
  );
}

/** How the seat in view likes to play. */
export function Habits({ screen, session }: Omit<Props, "heard">) {
  const [notify, setNotify] = useRemembered(NOTIFY, "");
  const own = screen.room.seats.find(
    ({ seat }) => seat === screen.seat && screen.room.mine.includes(seat),
  );
  if (!own || screen.ending) return null;
  const change = (some: Omit<SeatChange, "seat">) =>
    session.arrange((at) => server.changeSeat(at, { seat: own.seat, ...some }));
  const askToNotify = async (on: boolean) =>
    setNotify(on && (await Notification.requestPermission()) === "granted" ? "yes" : "");
  return (
    <div>
      <Switch
        label="I roll real dice"
        on={own.real_dice}
        onChange={(real_dice) => change({ real_dice })}
      />
      {isShared(screen) && screen.teams.length > 1 && (
        <Switch
          label="Answer my reactions for me"
          on={own.away}
          onChange={(away) => change({ away })}
        />
      )}
      {isShared(screen) && screen.teams.length > 1 && (
        <p className="note">
          For play over days: your opponent can finish a move while you are away.
        </p>
      )}
      {isShared(screen) && isSecureContext && "Notification" in window && (
        <Switch label="Tell me when it is my move" on={!!notify} onChange={askToNotify} />
      )}
    </div>
  );
}
