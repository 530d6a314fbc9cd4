import { type ReactNode, useState } from "react";
import { Livery } from "../../art/livery";
import { usePlugin } from "../../games/plugin";
import { type Data, dataOf } from "../data";
import { Brushes, Inspector } from "./Brushes";
import { Canvas } from "./Canvas";
import { SIDES, type Surface } from "./chart";
import type { Hand } from "./gestures";
import { Marks, TableTop } from "./panels";
import { useDrawing } from "./useDrawing";
import "./maps.css";

const TABS = ["Terrain", "Zones", "Generate"] as const;

interface Props {
  game: string;
  scenario: Data;
  onChange: (scenario: Data) => void;
  /** Kept in sight under the tools. */
  children?: ReactNode;
}

export function MapEditor({ game, scenario, onChange, children }: Props) {
  const { drawing, chart, refusal, busy, edit, generate } = useDrawing(game, scenario, onChange);
  const { value: plugin = {} } = usePlugin(game);
  const [tab, setTab] = useState<(typeof TABS)[number]>("Terrain");
  const [chosen, setChosen] = useState<Partial<Hand>>({});
  const [index, setIndex] = useState<number>();
  const options = dataOf(scenario.options);
  const isChosen = (it: Surface) =>
    Object.entries(it.options).every(([key, value]) => options[key] === value);
  const surface = drawing?.palette.surfaces.find(isChosen) ?? drawing?.palette.surfaces[0];
  if (!drawing || !chart || !surface)
    return (
      refusal && (
        <p className="refusal map-refusal" role="alert">
          {refusal}
        </p>
      )
    );

  const { palette } = drawing;
  const sheet = { chart, palette, surface };
  const hand: Hand = {
    tool: "select",
    brush: (palette.brushes.find(({ look }) => look === "woods") ?? palette.brushes[0])?.id ?? "",
    height: palette.painted ? 1 : 2,
    width: palette.painted ? 1 : 2,
    mark: "",
    bothSides: true,
    ...chosen,
  };
  const onHand = (change: Partial<Hand>) => {
    setChosen({ ...chosen, ...change });
    setIndex(undefined);
  };
  const panel = { sheet, hand, onHand, onEdit: edit };
  const selected = index === undefined ? undefined : chart.pieces[index];
  const trouble = refusal ?? drawing.fault;
  return (
    <Livery teams={SIDES} plugin={plugin}>
      <div className="map-editor" aria-busy={busy}>
        <div className="map-stage">
          <Canvas sheet={sheet} hand={hand} selected={selected} onSelect={setIndex} onEdit={edit} />
          {trouble && (
            <p className="map-trouble" role="alert">
              {trouble}
            </p>
          )}
        </div>
        <div className="map-side">
          <div className="tabs">
            {TABS.map((each) => (
              <button
                key={each}
                type="button"
                aria-pressed={each === tab}
                onClick={() => {
                  setTab(each);
                  onHand({ tool: "select" });
                }}
              >
                {each}
              </button>
            ))}
          </div>
          <div className="map-panel">
            {selected && index !== undefined && (
              <Inspector
                sheet={sheet}
                piece={selected}
                index={index}
                onEdit={edit}
                onSelect={setIndex}
              />
            )}
            {tab === "Terrain" && <Brushes {...panel} />}
            {tab === "Zones" && <Marks {...panel} />}
            <div hidden={tab !== "Generate"}>
              <TableTop
                {...panel}
                themes={drawing.themes}
                onGenerate={generate}
                onSurface={(it) =>
                  onChange({ ...scenario, options: { ...options, ...it.options } })
                }
              />
            </div>
          </div>
          <div className="map-foot">{children}</div>
        </div>
      </div>
    </Livery>
  );
}
