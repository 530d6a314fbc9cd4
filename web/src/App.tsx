import { Home } from "./pages/Home";
import { RulesPage } from "./pages/RulesPage";
import { Setup } from "./pages/Setup";
import { useRoute } from "./routes";
import { TablePage } from "./table/TablePage";
import { Boundary } from "./ui/Boundary";

export function App() {
  const { page, id } = useRoute();
  return (
    <Boundary key={`${page}/${id}`}>
      {page === "table" ? (
        <TablePage id={id} />
      ) : page === "new" ? (
        <Setup gameId={id} />
      ) : page === "rules" ? (
        <RulesPage gameId={id} />
      ) : (
        <Home />
      )}
    </Boundary>
  );
}
