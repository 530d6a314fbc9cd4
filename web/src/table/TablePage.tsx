import { lazy, Suspense, useState, useSyncExternalStore } from "react";
import { server } from "../api/server";
import type { Rule, Screen, View } from "../api/types";
import { useLoad } from "../api/useLoad";
import { Livery } from "../art/livery";
import { usePlugin } from "../games/plugin";
import { Failure } from "../ui/Boundary";
import { useKeys } from "../ui/useKeys";
import { capital } from "../ui/words";
import { useAttention } from "./room/attention";
import { Lobby } from "./room/Lobby";
import { Session, type Shown } from "./session";
import { Table } from "./Table";

const Companion = lazy(() => import("../companion/Companion"));
const NO_RULES: Rule[] = [];

export function TablePage({ id }: { id: string }) {
  const [session] = useState(() => new Session(id));
  const shown = useSyncExternalStore(session.subscribe, session.snapshot);
  const { screen, view, handover, error } = shown;
  if (error && (handover || !screen)) return <Failure sentence={error} />;
  if (handover) return <Handover seat={handover} busy={shown.busy} onReady={session.takeSeat} />;
  return screen && view ? <Seated session={session} shown={{ ...shown, screen, view }} /> : null;
}

function Seated({
  session,
  shown,
}: {
  session: Session;
  shown: Shown & { screen: Screen; view: View };
}) {
  const { table, teams } = shown.screen;
  const { value: plugin, error } = usePlugin(table.game);
  const { value: rules = NO_RULES } = useLoad(table.game, () => server.rules(table.game));
  const title = useAttention(shown.screen);
  const Layout = table.companion ? Companion : Table;
  if (error) return <Failure sentence={error} />;
  return (
    plugin && (
      <Livery teams={teams} plugin={plugin}>
        {shown.screen.next === "lobby" ? (
          <Lobby screen={shown.screen} session={session} shown={shown} />
        ) : (
          <>
            <title>{title}</title>
            <Suspense>
              <Layout session={session} shown={shown} plugin={plugin} rules={rules} />
            </Suspense>
          </>
        )}
      </Livery>
    )
  );
}

function Handover({ seat, busy, onReady }: { seat: string; busy: boolean; onReady: () => void }) {
  useKeys({ Enter: !busy && onReady });
  return (
    <main className="centred" data-state={busy ? "busy" : "handover"} data-seat={seat}>
      <img src="icon.svg" alt="" width={72} />
      <h1>Pass to {capital(seat)}</h1>
      <p>The table is hidden until {capital(seat)} is the only one looking.</p>
      <button type="button" className="primary" disabled={busy} onClick={onReady}>
        I am {capital(seat)}
      </button>
    </main>
  );
}
