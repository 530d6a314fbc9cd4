import { memo } from "react";
import type { Scene, Spot, Terrain } from "../api/types";
import { CellGrid, coloursOf, Ground } from "./Ground";
import { boundsOf, contains, polygons, translate } from "./geometry";
import { LAYOUTS, ringsOf } from "./layout";
import { lookOf } from "./looks";
import { chanceFor } from "./scatter";

const still = ({ board, width, height, ground, terrain }: Scene) =>
  JSON.stringify([board, width, height, ground, terrain]);

/** The ground and the terrain. It is costly, and is drawn again only when they change. */
export const Landscape = memo(
  function Landscape({ scene }: { scene: Scene }) {
    const layout = LAYOUTS[scene.board];
    const pieces = scene.terrain
      .map((terrain) => ({ terrain, rings: ringsOf(layout, terrain.area) }))
      .filter(({ rings }) => rings.length)
      .toSorted(({ terrain: a }, { terrain: b }) => layer(a) - layer(b) || a.level - b.level);
    return (
      <g className="landscape">
        <Ground scene={scene} />
        {pieces.map(({ terrain, rings }) => (
          <g key={terrain.id} data-terrain={terrain.id}>
            {lookOf(terrain.look)({
              rings,
              cells: terrain.area.cells.map(({ spot }) => spot),
              outline: polygons(rings),
              level: terrain.level,
              grain: layout.grain,
              chance: chanceFor(terrain.id),
              highGround: coloursOf(scene.ground).high,
            })}
          </g>
        ))}
        <CellGrid scene={scene} />
        {pieces.map(
          ({ terrain, rings }) =>
            terrain.level !== 0 && (
              <Height key={terrain.id} level={terrain.level} rings={rings} grain={layout.grain} />
            ),
        )}
      </g>
    );
  },
  (before, after) => before.scene === after.scene || still(before.scene) === still(after.scene),
);

/** Hills are the ground itself, so all else stands on them. */
const layer = (terrain: Terrain) => (terrain.look === "hill" ? 0 : 1);

/** Written once in each separate part, near its top left so that a nested step has room. */
function Height({ level, rings, grain }: { level: number; rings: Spot[][]; grain: number }) {
  return rings.map((ring, index) => {
    const corners = ring.toSorted((a, b) => a[0] + a[1] - b[0] - b[1]);
    const spots = [
      ...corners.map(([x, y]): Spot => [x + grain * 0.75, y + grain * 0.5]),
      boundsOf(ring).centre,
    ];
    const spot = spots.find((each) => contains(rings, each) && contains([ring], each));
    return (
      spot && (
        <text
          key={index}
          className="height"
          transform={`${translate(spot)} scale(${(grain + 1) / 46})`}
        >
          {level > 0 ? "▲" : "▼"}
          {Math.abs(level)}
        </text>
      )
    );
  });
}

export const terrainAt = (scene: Scene, spot: Spot) =>
  scene.terrain.filter((terrain) => contains(ringsOf(LAYOUTS[scene.board], terrain.area), spot));
