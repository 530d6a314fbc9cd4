import { server } from "../api/server";
import { useLoad } from "../api/useLoad";
import { useGameAt } from "../pages/lastGame";
import { Failure } from "../ui/Boundary";
import { Benched } from "./Benched";
import { BuilderPage } from "./Builder";
import { Shelf } from "./Shelf";

/** `place` is what follows #/hangar: a game, a kind and an entry, each of them optional. */
export default function Hangar({ place: [gameId, kindId, id] }: { place: string[] }) {
  const { value: games, error } = useLoad("games", server.games);
  const game = useGameAt(games, gameId);
  if (error || (games && !game))
    return <Failure sentence={error ?? `There is no game called “${gameId}”.`} />;
  if (!games || !game) return null;
  return (
    <Benched key={game.id} game={game.id}>
      {({ kinds }) => {
        const kind = kinds.find((each) => !kindId || each.id === kindId);
        if (!kind) return <Failure sentence={`${game.title} has no “${kindId}”.`} />;
        return id ? (
          <BuilderPage key={`${kind.id}/${id}`} kind={kind} id={id} />
        ) : (
          <Shelf games={games} kind={kind} />
        );
      }}
    </Benched>
  );
}
