import { memo } from "react";
import type { Spot } from "../../api/types";
import { coloursOf } from "../../board/Ground";
import { distance, polygons } from "../../board/geometry";
import { lookOf } from "../../board/looks";
import { chanceFor } from "../../board/scatter";
import { Icon, IconButton, type IconName } from "../../ui/Icon";
import { Switch } from "../../ui/Switch";
import { useKeys } from "../../ui/useKeys";
import { Stepper } from "../form/Stepper";
import {
  altered,
  type Brush,
  brushOf,
  type Chart,
  centreOf,
  outlinesOf,
  type Piece,
  type Sheet,
} from "./chart";
import type { Hand, ToolName } from "./gestures";

type Tool = [ToolName, IconName, string, string];

const SHAPING: Tool[] = [
  ["select", "pointer", "Select", "Drag a piece to move it, or bare ground to look around."],
  ["outline", "outline", "Outline", "Draw round the ground that it covers, or tap to stamp one."],
  ["rectangle", "square", "Box", "Drag from corner to corner, or tap to stamp one."],
  ["circle", "circle", "Disc", "Drag out from the centre, or tap to stamp one."],
  ["line", "line", "Line", "Draw along a road, a river or a wall."],
];
const PAINTING: Tool[] = [
  ["select", "pointer", "Look", "Drag to look around."],
  ["paint", "pencil", "Terrain", "Drag over the hexes to paint them."],
  ["raise", "peak", "Height", "Drag over the hexes to set their level."],
];
const BARE: Brush = {
  id: "",
  name: "Clear",
  look: "",
  help: "Rubs terrain out.",
  level: 0,
  has_height: false,
};
const PATCH: Spot[] = [
  [0.5, 0.6],
  [4.5, 0.6],
  [4.5, 3],
  [0.5, 3],
];

export interface PanelProps {
  sheet: Sheet;
  hand: Hand;
  onHand: (change: Partial<Hand>) => void;
  onEdit: (chart: Chart) => void;
}

export function Brushes({ sheet, hand, onHand, onEdit }: PanelProps) {
  const { chart, palette } = sheet;
  const tools = palette.painted ? PAINTING : SHAPING;
  const brushes = palette.painted ? [BARE, ...palette.brushes] : palette.brushes;
  const brush = brushes.find(({ id }) => id === hand.brush);
  const take = ({ id, look }: Brush) => {
    const suits =
      look === "road" ? "line" : ["building", "wall"].includes(look) ? "rectangle" : "outline";
    onHand({ brush: id, tool: palette.painted ? "paint" : suits });
  };
  const [least, most] = palette.levels;
  return (
    <>
      <div className="map-tools">
        {tools.map(([tool, icon, label]) => (
          <button
            key={tool}
            type="button"
            aria-pressed={hand.tool === tool}
            onClick={() => onHand({ tool })}
          >
            <Icon name={icon} /> {label}
          </button>
        ))}
      </div>
      <p className="note">{tools.find(([tool]) => tool === hand.tool)?.[3]}</p>
      {hand.tool !== "raise" && (
        <fieldset className="swatches" aria-label="Kinds of terrain">
          {brushes.map((each) => (
            <button
              key={each.id}
              type="button"
              title={each.help}
              aria-pressed={each === brush && hand.tool !== "select"}
              onClick={() => take(each)}
            >
              <Swatch
                look={each.look}
                level={each.level || Number(each.has_height)}
                ground={chart.ground}
              />
              {each.name}
            </button>
          ))}
        </fieldset>
      )}
      {brush && !["select", "raise"].includes(hand.tool) && (
        <p className="note">
          <b>{brush.name}.</b> {brush.help}
        </p>
      )}
      {(hand.tool === "raise" || (brush?.has_height && hand.tool !== "select")) && (
        <Stepper
          label={palette.painted ? "Level" : "Height"}
          value={hand.height}
          least={least}
          most={most}
          onChange={(height) => onHand({ height })}
        />
      )}
      {["line", "paint", "raise"].includes(hand.tool) && (
        <Stepper
          label={palette.painted ? "Brush size" : "Width"}
          value={hand.width}
          least={1}
          most={palette.painted ? 4 : 8}
          onChange={(width) => onHand({ width })}
        />
      )}
      <Switch
        label="The same for both sides"
        on={palette.painted ? hand.bothSides : chart.mirrored}
        onChange={(on) =>
          palette.painted ? onHand({ bothSides: on }) : onEdit(mirrored(sheet, on))
        }
      />
    </>
  );
}

/** Twins stay on the table as pieces of their own, and pair up again if they still match. */
function mirrored(sheet: Sheet, on: boolean): Chart {
  const { chart, surface } = sheet;
  const twinOf = (piece: Piece): Piece => {
    const [x, y] = centreOf(piece.shape);
    const by: Spot = [surface.size[0] - 2 * x, surface.size[1] - 2 * y];
    return { ...piece, shape: altered(piece.shape, { by, turn: 180 }) };
  };
  const coincide = (a: Piece, b: Piece) =>
    a.brush === b.brush &&
    a.height === b.height &&
    distance(centreOf(a.shape), centreOf(b.shape)) < 0.2;
  const pieces = on
    ? chart.pieces.filter(
        (it, index) => !chart.pieces.slice(0, index).some((other) => coincide(twinOf(other), it)),
      )
    : [
        ...chart.pieces,
        ...chart.pieces.filter((it) => outlinesOf(it, sheet).length > 1).map(twinOf),
      ];
  return { ...chart, mirrored: on, pieces };
}

const Swatch = memo(function Swatch(props: { look: string; level: number; ground: string }) {
  const { base, high } = coloursOf(props.ground);
  const patch = { rings: [PATCH], outline: polygons([PATCH]), level: props.level, grain: 0.8 };
  return (
    <svg viewBox="0 0 5 3.6" className="landscape" aria-hidden="true" style={{ background: base }}>
      {props.look &&
        lookOf(props.look)({ ...patch, chance: chanceFor(props.look), highGround: high })}
    </svg>
  );
});

interface InspectorProps extends Pick<PanelProps, "sheet" | "onEdit"> {
  piece: Piece;
  index: number;
  onSelect: (index?: number) => void;
}

/** What can be done to the selected piece. */
export function Inspector({ sheet, piece, index, onEdit, onSelect }: InspectorProps) {
  const { chart, palette } = sheet;
  const change = (changes: Partial<Piece>) =>
    onEdit({ ...chart, pieces: chart.pieces.with(index, { ...piece, ...changes }) });
  const alter = (how: Parameters<typeof altered>[1]) => () =>
    change({ shape: altered(piece.shape, how) });
  const remove = () => {
    onSelect(undefined);
    onEdit({ ...chart, pieces: chart.pieces.toSpliced(index, 1) });
  };
  const copy = () => {
    onEdit({
      ...chart,
      pieces: [...chart.pieces, { ...piece, shape: altered(piece.shape, { by: [2, 2] }) }],
    });
    onSelect(chart.pieces.length);
  };
  useKeys({ Delete: remove, Backspace: remove });
  return (
    <section className="inspector" aria-label="The selected piece">
      <select
        aria-label="Kind of terrain"
        value={piece.brush}
        onChange={({ target: { value: brush } }) =>
          change({ brush, height: brushOf(palette, brush)?.has_height ? piece.height || 2 : 0 })
        }
      >
        {palette.brushes.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      <div className="buttons">
        <IconButton icon="minus" label="Smaller" onClick={alter({ scale: 1 / 1.15 })} />
        <IconButton icon="plus" label="Larger" onClick={alter({ scale: 1.15 })} />
        <IconButton icon="left" label="Turn left" onClick={alter({ turn: -15 })} />
        <IconButton icon="right" label="Turn right" onClick={alter({ turn: 15 })} />
        <IconButton icon="copy" label="Duplicate" onClick={copy} />
        <IconButton icon="bin" label="Remove the piece" shortcut="Delete" onClick={remove} />
      </div>
      {piece.height > 0 && (
        <Stepper
          label="Height"
          value={piece.height}
          least={palette.levels[0]}
          most={palette.levels[1]}
          onChange={(height) => change({ height })}
        />
      )}
    </section>
  );
}
