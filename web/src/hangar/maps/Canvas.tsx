import { type KeyboardEvent, type PointerEvent, useMemo, useRef, useState } from "react";
import type { Spot } from "../../api/types";
import { clamp, distance, polygons, polyline, translate } from "../../board/geometry";
import { Landscape, terrainAt } from "../../board/Landscape";
import { cellAt, LAYOUTS, outlineOf } from "../../board/layout";
import { Markings, Miniature } from "../../board/Pieces";
import { useCamera } from "../../board/useCamera";
import { IconButton } from "../../ui/Icon";
import {
  type Chart,
  cellArea,
  figure,
  landOf,
  type Mark,
  markArea,
  markingsOf,
  outlinesOf,
  type Piece,
  type Sheet,
} from "./chart";
import {
  applied,
  cellsUnder,
  dragged,
  type Hand,
  pieceAt,
  remarked,
  type Stroke,
  shapeOf,
} from "./gestures";

const ARROWS: Record<string, Spot> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const FINEST_STEP = 0.25;

interface Props {
  sheet: Sheet;
  hand: Hand;
  selected?: Piece;
  onSelect: (index?: number) => void;
  onEdit: (chart: Chart) => void;
}

/** The map, to draw on with a pointer, a finger or the keys. */
export function Canvas({ sheet, hand, selected, onSelect, onEdit }: Props) {
  const { chart, palette, surface } = sheet;
  const [width, height] = surface.size;
  const layout = LAYOUTS[surface.board];
  const frame = useRef<HTMLDivElement>(null);
  const { transform, controls } = useCamera(frame, width, height);
  const [stroke, setStroke] = useState<Stroke>();
  const [at, setAt] = useState<Spot>();
  const [byKeys, setByKeys] = useState(false);
  const land = useMemo(() => landOf({ chart, palette, surface }), [chart, palette, surface]);
  const markings = useMemo(
    () => markingsOf({ chart, palette, surface }),
    [chart, palette, surface],
  );

  const onTable = ([x, y]: Spot): Spot => [clamp(x, 0, width), clamp(y, 0, height)];
  const begin = (spot: Spot) => {
    if (hand.tool === "select") onSelect(pieceAt(spot, sheet)?.index);
    setStroke([spot]);
  };
  const moveTo = (spot: Spot) => {
    setAt(spot);
    setStroke((sofar) =>
      sofar && distance(sofar.at(-1) ?? spot, spot) >= FINEST_STEP ? [...sofar, spot] : sofar,
    );
  };
  const finish = (whole?: Stroke) => {
    const changed = whole && applied(whole, hand, sheet);
    setStroke(undefined);
    if (changed) onEdit(changed);
  };

  const press = (event: PointerEvent<HTMLDivElement>) => {
    setByKeys(false);
    if (event.button) return;
    // A second finger means a pinch, which must not draw.
    if (!event.isPrimary) return setStroke(undefined);
    if (!(event.target as Element).closest("[data-grip]")) return onSelect(undefined);
    event.currentTarget.setPointerCapture(event.pointerId);
    begin(onTable(controls.spotOf(event)));
  };
  const type = (event: KeyboardEvent) => {
    const here = at ?? layout.snap([width / 2, height / 2]);
    const arrow = ARROWS[event.key];
    const isCellWork = palette.painted && hand.tool !== "select";
    if (arrow) {
      const stride = event.shiftKey ? 4 : 1;
      const next = onTable(layout.step(layout.snap(here), arrow[0] * stride, arrow[1] * stride));
      moveTo(next);
      controls.reveal(next);
    } else if (event.key === " " || event.key === "Enter") {
      if (stroke) finish(stroke);
      else if (isCellWork) finish([here]);
      else begin(here);
      setAt(here);
    } else if (event.key === "Escape") setStroke(undefined);
    else return;
    setByKeys(true);
    event.preventDefault();
  };

  const mark = hand.tool === "mark" ? chart.marks.find(({ id }) => id === hand.mark) : undefined;
  const outlined = (stroke && hand.tool === "select" && dragged(stroke, sheet)?.piece) || selected;
  const hovering: Stroke | undefined = at && palette.painted ? [at] : undefined;
  return (
    <div className="canvas">
      <div
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the map is drawn on with the keys
        tabIndex={0}
        ref={frame}
        className="board"
        role="application"
        aria-label="The map. Arrow keys move the cursor, and Space starts and ends a stroke."
        data-grip={hand.tool === "select" ? undefined : ""}
        style={{ cursor: hand.tool === "select" ? "grab" : "crosshair" }}
        onPointerDown={press}
        onPointerMove={(event) => event.isPrimary && moveTo(onTable(controls.spotOf(event)))}
        onPointerUp={(event) => stroke && finish([...stroke, onTable(controls.spotOf(event))])}
        onPointerCancel={() => setStroke(undefined)}
        onPointerLeave={() => setAt(undefined)}
        onKeyDown={type}
      >
        <svg aria-hidden="true">
          <g transform={transform.toString()}>
            <Landscape scene={land} />
          </g>
        </svg>
        <svg aria-hidden="true" className="live">
          <g className="camera" transform={transform.toString()}>
            <Markings scene={markings} />
            <Figures marks={chart.marks} />
            {chart.pieces.map((piece, index) =>
              piece.shape.thickness ? (
                <Draft key={index} piece={piece} sheet={sheet} />
              ) : (
                hand.tool === "select" && (
                  <path
                    key={index}
                    className="holdable"
                    data-grip=""
                    d={polygons(outlinesOf(piece, sheet))}
                  />
                )
              ),
            )}
            {outlined && <Draft piece={outlined} sheet={sheet} />}
            {mark && (
              <Marked mark={stroke ? remarked(mark, stroke, hand, sheet) : mark} sheet={sheet} />
            )}
            {!mark && hand.tool !== "select" && (
              <Trace stroke={stroke ?? hovering} hand={hand} sheet={sheet} />
            )}
            {at && byKeys && <Cursor at={at} sheet={sheet} />}
          </g>
        </svg>
      </div>
      <div className="board-tools">
        <IconButton icon="plus" label="Zoom in" onClick={() => controls.zoomBy(1.4)} />
        <IconButton icon="minus" label="Zoom out" onClick={() => controls.zoomBy(1 / 1.4)} />
        <IconButton icon="fit" label="Show the whole map" onClick={controls.fit} />
      </div>
      <p className="readout" aria-live={byKeys ? "polite" : "off"}>
        {at &&
          [whereabouts(at, stroke, sheet), ...terrainAt(land, at).map(({ name }) => name)].join(
            " · ",
          )}
      </p>
    </div>
  );
}

function whereabouts([x, y]: Spot, stroke: Stroke | undefined, { palette, surface }: Sheet) {
  const { snap, measure } = LAYOUTS[surface.board];
  const [across, down] = snap([x, y]);
  if (palette.painted)
    return `${Math.floor(across - 0.25)},${measure(snap([across, 0.5]), [across, down])}`;
  if (!stroke) return `${figure(x)}, ${figure(y)}`;
  return `${figure(Math.abs(x - stroke[0][0]))} × ${figure(Math.abs(y - stroke[0][1]))}`;
}

function Draft({ piece, sheet }: { piece: Piece; sheet: Sheet }) {
  const outlines = outlinesOf(piece, sheet);
  const { thickness } = piece.shape;
  if (!thickness) return <path className="draft" d={polygons(outlines)} />;
  const lines = outlines.map((line) => `${polyline(line)}l0 0`).join("");
  return <path className="draft-line" d={lines} strokeWidth={thickness} />;
}

function Trace({ stroke, hand, sheet }: { stroke?: Stroke; hand: Hand; sheet: Sheet }) {
  if (!stroke) return null;
  if (!sheet.palette.painted)
    return <Draft piece={{ ...hand, shape: shapeOf(stroke, hand, sheet) }} sheet={sheet} />;
  const area = cellArea(cellsUnder(stroke, hand, sheet));
  return <path className="draft" d={outlineOf(LAYOUTS[sheet.surface.board], area)} />;
}

function Marked({ mark, sheet: { surface } }: { mark: Mark; sheet: Sheet }) {
  const [spot] = mark.spots;
  if (mark.form !== "spot")
    return (
      <path className="draft" d={outlineOf(LAYOUTS[surface.board], markArea(mark, surface))} />
    );
  return spot && <circle className="draft" transform={translate(spot)} r={mark.radius} />;
}

function Figures({ marks }: { marks: Mark[] }) {
  return marks.flatMap(({ id, art, side, spots }) =>
    (art ? spots : []).map((spot) => (
      <g key={`${id} ${spot}`} transform={translate(spot)} opacity={0.85} data-token={id}>
        <Miniature token={{ art, team: `${side}`, facing: side ? 150 : 330, radius: 0.46 }} />
      </g>
    )),
  );
}

function Cursor({ at, sheet: { surface } }: { at: Spot; sheet: Sheet }) {
  const layout = LAYOUTS[surface.board];
  const cross = `M${at[0] - 0.7} ${at[1]}h1.4M${at[0]} ${at[1] - 0.7}v1.4`;
  return (
    <path className="draft" d={layout.corners.length ? polygons([cellAt(layout, at)]) : cross} />
  );
}
