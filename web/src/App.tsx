import { lazy, Suspense } from "react";
import { Home } from "./pages/Home";
import { HostsOnly } from "./pages/HostsOnly";
import { RulesPage } from "./pages/RulesPage";
import { Setup } from "./pages/Setup";
import { ReplayPage } from "./replay/ReplayPage";
import { useRoute } from "./routes";
import { TablePage } from "./table/TablePage";
import { Boundary } from "./ui/Boundary";

const Hangar = lazy(() => import("./hangar/Hangar"));
const Lab = lazy(() => import("./lab/Lab"));
const Odds = lazy(() => import("./odds/Odds"));

export function App() {
  const { page, place, id } = useRoute();
  return (
    <Boundary key={`${page}/${place}`}>
      {page === "table" ? (
        <TablePage id={id} />
      ) : page === "replay" ? (
        <ReplayPage id={id} />
      ) : page === "rules" ? (
        <RulesPage gameId={id} />
      ) : page === "odds" ? (
        <Suspense>
          <Odds gameId={id} attacker={place[1]} />
        </Suspense>
      ) : (
        <HostsOnly given={page === "host" ? id : ""}>
          <Suspense>
            {page === "new" ? (
              <Setup
                gameId={id}
                companion={place[1] === "companion"}
                own={place[1] === "own" ? place[2] : undefined}
                force={place[1] === "force" ? place[2] : undefined}
              />
            ) : page === "hangar" ? (
              <Hangar place={place} />
            ) : page === "lab" ? (
              <Lab place={place} />
            ) : (
              <Home />
            )}
          </Suspense>
        </HostsOnly>
      )}
    </Boundary>
  );
}
