import { useState } from "react";
import { sentenceOf } from "../api/http";
import { server } from "../api/server";
import type { GameInfo } from "../api/types";
import { useLoad } from "../api/useLoad";
import { Picture } from "../board/Picture";
import { usePlugin } from "../games/plugin";
import { go, links } from "../routes";
import { Failure } from "../ui/Boundary";
import { FileButton } from "../ui/FileButton";
import { Icon } from "../ui/Icon";
import { Page } from "./Page";
import { SavedGames } from "./SavedGames";
import { introOf, useBegin, usualPlayers } from "./useBegin";

export function Home() {
  const { value: games, error } = useLoad("games", server.games);
  if (error) return <Failure sentence={error} />;
  return (
    <Page>
      <div className="hero">
        <h1>
          Mecha tabletop games, <em>ready to play</em>
        </h1>
        <p>
          Every rule is enforced and explained, and you see the odds before you commit. Play a bot,
          or a friend at the same screen or by link.
        </p>
      </div>
      {!games && (
        <p className="note" role="status">
          Loading the games…
        </p>
      )}
      {games && (
        <>
          <SavedGames games={games} />
          <div className="games">
            {games.map((game) => (
              <GameCard key={game.id} game={game} />
            ))}
          </div>
          <footer>
            <Import />
            Mechtable is unofficial. The games belong to their authors: please get their books.
          </footer>
        </>
      )}
    </Page>
  );
}

function GameCard({ game }: { game: GameInfo }) {
  const scenario = introOf(game);
  const { value: prospect } = useLoad(scenario, () => server.prospect({ scenario }));
  const { begin, starting, error } = useBegin();
  async function intro() {
    const { teams } = prospect ?? (await server.prospect({ scenario }));
    return { scenario, players: usualPlayers(teams, true), deploy_for_me: true };
  }
  return (
    <article className="game" aria-label={game.title} style={usePlugin(game.id).value?.theme}>
      <Picture game={game.id} prospect={prospect} />
      <div className="about">
        <h2>{game.title}</h2>
        <p>{game.blurb}</p>
        <small>{game.credit}</small>
        {error && (
          <p className="refusal" role="alert">
            {error}
          </p>
        )}
        <div className="buttons">
          <button
            type="button"
            className="primary"
            disabled={starting}
            onClick={() => begin(intro())}
          >
            <Icon name="play" /> Play
          </button>
          <a className="button" href={links.setup(game.id)}>
            Set up a game
          </a>
        </div>
        <nav aria-label={`More of ${game.title}`}>
          <a href={links.rules(game.id)}>Rules</a>
          <a href={links.hangar(game.id)}>Build</a>
          <a href={links.odds(game.id)}>Odds</a>
          {game.has_companion && <a href={links.companion(game.id)}>Use real miniatures</a>}
        </nav>
      </div>
    </article>
  );
}

function Import() {
  const [refusal, setRefusal] = useState<string>();
  const open = (file: File) =>
    server.importSave(file).then(
      ({ id }) => go(links.table(id)),
      (error) => setRefusal(sentenceOf(error)),
    );
  return (
    <div className="import">
      <FileButton onFile={open}>Import a save</FileButton>
      {refusal && (
        <p className="refusal" role="alert">
          {refusal}
        </p>
      )}
    </div>
  );
}
