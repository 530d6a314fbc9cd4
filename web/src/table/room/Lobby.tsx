import { lazy, Suspense, useState } from "react";
import { upload } from "../../api/http";
import { FORCES } from "../../api/library";
import { server } from "../../api/server";
import type { LobbyChoice, Screen, SeatInfo } from "../../api/types";
import { Picture } from "../../board/Picture";
import { FromLibrary } from "../../pages/FromLibrary";
import { Page } from "../../pages/Page";
import { LineUp } from "../../pages/TeamCard";
import { FileButton } from "../../ui/FileButton";
import { capital } from "../../ui/words";
import { OrderPicker } from "../panels/OrderPicker";
import type { Session, Shown } from "../session";
import { Habits } from "./People";
import { Seats } from "./Seats";
import { Talk, useTalk } from "./Talk";

const ForceDialog = lazy(() => import("../../hangar/ForceDialog"));

interface Props {
  screen: Screen;
  session: Session;
}

export function Lobby({ screen, session, shown }: Props & { shown: Shown }) {
  const { room, table } = screen;
  const deployment = screen.orders.find(({ id }) => id === "deployment");
  return (
    <Page title={`Lobby · ${table.title}`}>
      <div
        className="lobby"
        data-state="lobby"
        data-revision={screen.revision}
        data-seat={screen.seat}
      >
        <h1>
          {table.title} <small>starts when everyone is ready</small>
        </h1>
        <div>
          {room.seats
            .filter(({ seat }) => room.mine.includes(seat))
            .map((seat) => (
              <Muster key={seat.seat} screen={screen} session={session} seat={seat} />
            ))}
          {screen.view.warnings.map((warning) => (
            <p key={warning} className="caution">
              {warning}
            </p>
          ))}
          {(shown.error || shown.offline) && (
            <p className="refusal" role="alert">
              {shown.error ?? "Reconnecting…"}
            </p>
          )}
          <Seats screen={screen} session={session} />
          {deployment && !table.companion && (
            <OrderPicker order={deployment} giveOrders={session.orders} />
          )}
          <Habits screen={screen} session={session} />
        </div>
        <div>
          {!table.companion && <Picture game={table.game} prospect={screen} />}
          <Talk screen={screen} session={session} heard={useTalk(screen, shown)} />
        </div>
      </div>
    </Page>
  );
}

function Muster({ screen, session, seat: { seat, force, ready } }: Props & { seat: SeatInfo }) {
  const { game } = screen.table;
  const [building, setBuilding] = useState(false);
  const team = screen.teams.find(({ seats }) => seats.includes(seat))?.name ?? "";
  const choose = (choice: Omit<LobbyChoice, "seat">) =>
    session.arrange((at) => server.chooseInLobby(at, { seat, ...choice }));
  return (
    <section className="team" aria-label={`Your seat, ${seat}`}>
      <h2>You are {capital(seat)}</h2>
      <LineUp view={screen.view} team={team} seat={seat} />
      <div className="buttons">
        {force && (
          <>
            <FromLibrary
              game={game}
              kind={FORCES}
              label="Force"
              usual={force}
              onChange={(id) => id && choose({ force: id })}
            />
            <button type="button" onClick={() => setBuilding(true)}>
              Build a force
            </button>
            <FileButton onFile={async (file) => choose({ force: await upload(file) })}>
              Upload a force
            </FileButton>
          </>
        )}
        <button
          type="button"
          className={ready ? "" : "primary"}
          onClick={() => choose({ ready: !ready })}
        >
          {ready ? "Wait, not yet" : "I am ready"}
        </button>
      </div>
      {building && (
        <Suspense>
          <ForceDialog
            game={game}
            onClose={() => setBuilding(false)}
            onUse={(built) => {
              setBuilding(false);
              choose({ force: built });
            }}
          />
        </Suspense>
      )}
    </section>
  );
}
