import type { Prospect } from "../api/types";
import { Portrait } from "../art/Figure";
import { Livery } from "../art/livery";
import { usePlugin } from "../games/plugin";
import { Landscape } from "./Landscape";
import { legible } from "./legible";
import { Markings, Tokens } from "./Pieces";

const PIXELS_ACROSS = 640;

/** A still of a game as it would be set up. */
export function Picture({
  game,
  prospect,
}: {
  game: string;
  prospect?: Pick<Prospect, "view" | "teams">;
}) {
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
              <Tokens tokens={legible(scene, PIXELS_ACROSS / scene.width).tokens} />
            </svg>
          )
        )}
        {!plugin.Picture && (
          <div className="leaders">
            {prospect.teams.slice(0, 2).map(({ name }) => {
              const leader = prospect.view.sheets.find(({ team }) => team === name);
              return leader && <Portrait key={name} art={leader.art} team={name} />;
            })}
          </div>
        )}
      </Livery>
    </div>
  );
}
