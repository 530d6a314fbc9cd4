import { Home } from "./pages/Home";
import { HostsOnly } from "./pages/HostsOnly";
import { RulesPage } from "./pages/RulesPage";
import { Setup } from "./pages/Setup";
import { ReplayPage } from "./replay/ReplayPage";
import { useRoute } from "./routes";
import { TablePage } from "./table/TablePage";
import { Boundary } from "./ui/Boundary";

export function App() {
  const { page, id, key } = useRoute();
  return (
    <Boundary key={`${page}/${id}/${key}`}>
      {page === "table" ? (
        <TablePage id={id} />
      ) : page === "replay" ? (
        <ReplayPage id={id} />
      ) : page === "rules" ? (
        <RulesPage gameId={id} />
      ) : (
        <HostsOnly given={page === "host" ? id : ""}>
          {page === "new" ? <Setup gameId={id} /> : <Home />}
        </HostsOnly>
      )}
    </Boundary>
  );
}
