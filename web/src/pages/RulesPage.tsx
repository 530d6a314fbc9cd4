import { server } from "../api/server";
import { useLoad } from "../api/useLoad";
import { Failure } from "../ui/Boundary";
import { Reference } from "../ui/Reference";
import { Page } from "./Page";

export function RulesPage({ gameId }: { gameId: string }) {
  const { value, error } = useLoad(gameId, () =>
    Promise.all([server.games(), server.rules(gameId)]),
  );
  if (error) return <Failure sentence={error} />;
  if (!value) return null;
  const [games, rules] = value;
  const title = `${games.find(({ id }) => id === gameId)?.title} rules`;
  return (
    <Page title={title}>
      <div className="reading">
        <h1>{title}</h1>
        <p className="note">
          Each rule is marked as the book’s, a ruling where the book is unclear, or a house rule
          where it is silent.
        </p>
        <Reference rules={rules} />
      </div>
    </Page>
  );
}
