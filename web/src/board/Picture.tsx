import type { Prospect } from "../api/types";
import { Livery } from "../art/livery";
import { usePlugin } from "../games/plugin";
import { Landscape } from "./Landscape";
import { Markings, Tokens } from "./Pieces";

/** A still of a game as it would be set up. */
export function Picture({ game, prospect }: { game: string; prospect?: Prospect }) {
  const { value: plugin } = usePlugin(game);
  if (!plugin || !prospect) return <div className="picture loading" />;
  const { scene } = prospect.view;
  return (
    <div className="picture" style={plugin.theme}>
      <Livery teams={prospect.teams} plugin={plugin}>
        {plugin.Picture ? (
          <plugin.Picture view={prospect.view} />
        ) : (
          scene && (
            <svg
              viewBox={`-.5 -.5 ${scene.width + 1} ${scene.height + 1}`}
              role="img"
              aria-label="The battlefield, with both forces deployed"
            >
              <Landscape scene={scene} />
              <Markings scene={scene} />
              <Tokens tokens={scene.tokens} />
            </svg>
          )
        )}
      </Livery>
    </div>
  );
}
