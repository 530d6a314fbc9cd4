import { type Entry, MAPS, SCENARIOS, UNITS } from "../api/library";
import { useLoad } from "../api/useLoad";
import { Portrait } from "../art/Figure";
import { Landscape } from "../board/Landscape";
import { dataOf, isData, numberOf, textOf } from "./data";
import { landOf } from "./maps/chart";
import { draw } from "./maps/useDrawing";
import { useBench, useLookup } from "./workshop";

const MOST_FIGURES = 10;
const MOST_ALIKE = 4;

/** An entry's map, or the units in it. */
export function Thumbnail({ entry }: { entry: Entry }) {
  const hasMaps = useBench().kinds.some(({ id }) => id === MAPS);
  const map = entry.kind === MAPS ? entry.data : entry.kind === SCENARIOS && entry.data.map;
  if (!map || !hasMaps) return <LineUp entry={entry} />;
  return (
    <div className="thumbnail map">
      {entry.appraisal.readable && <Land game={entry.game} map={map} />}
    </div>
  );
}

function Land({ game, map }: { game: string; map: unknown }) {
  const { value } = useLoad(JSON.stringify(map), () => draw(game, { map }));
  const surface = value?.palette.surfaces[0];
  return (
    surface && (
      <svg
        viewBox={`0 0 ${surface.size.join(" ")}`}
        preserveAspectRatio="xMidYMid slice"
        aria-hidden="true"
      >
        <Landscape scene={landOf({ ...value, surface })} />
      </svg>
    )
  );
}

export function LineUp({ entry }: { entry: Pick<Entry, "art" | "data"> }) {
  const [unit, card] = [useLookup(UNITS), useLookup("cards")];
  const artsIn = (value: unknown, key = ""): string[] => {
    if (Array.isArray(value)) return value.flatMap((item) => artsIn(item, key));
    if (key === "unit" || (key === UNITS && !dataOf(value).unit)) {
      const { entry, data } = unit(value);
      return [data.art ?? entry?.art].filter((art) => typeof art === "string");
    }
    const holder = key === "card" ? card(value).data : value;
    if (!isData(holder)) return [];
    const arts = Object.entries(holder).flatMap(([name, part]) => artsIn(part, name));
    return Array.from(
      { length: Math.min(numberOf(holder.count), MOST_ALIKE) || 1 },
      () => arts,
    ).flat();
  };
  const own = entry.art ?? textOf(entry.data.art);
  const arts = own ? [own] : artsIn(entry.data).slice(0, MOST_FIGURES);
  return (
    arts.length > 0 && (
      <div className="thumbnail">
        {arts.map((art, index) => (
          <Portrait key={index} art={art} team="" />
        ))}
      </div>
    )
  );
}
