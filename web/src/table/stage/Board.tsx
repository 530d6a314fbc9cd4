import { type CSSProperties, useEffect, useLayoutEffect, useMemo, useRef, useState } from "react";
import type { Line, Scene, Spot, Token, View } from "../../api/types";
import { Effects, movesOf } from "../../board/Effects";
import { contains, distance } from "../../board/geometry";
import { Landscape, terrainAt } from "../../board/Landscape";
import { LAYOUTS, ringsOf } from "../../board/layout";
import { legible, legibleRadius } from "../../board/legible";
import { Cursor, Rings, Ruler } from "../../board/overlays";
import { Markings, Tokens } from "../../board/Pieces";
import { spreadTags } from "../../board/spreadTags";
import { useCamera } from "../../board/useCamera";
import { IconButton } from "../../ui/Icon";
import { useKeys } from "../../ui/useKeys";
import { isSpatial } from "../aim";
import type { Beat, Shown } from "../session";
import type { Aim } from "../useAim";
import { Aiming, AimingGround } from "./Aiming";
import { Attack } from "./Attack";
import { usePointing } from "./usePointing";

/** The next press on the board goes here, and not to the question. */
export interface Picking {
  label: string;
  onPick: (spot: Spot) => void;
}

const PING_MILLISECONDS = 4000;

interface Props {
  scene: Scene;
  view: View;
  aim: Aim;
  beat?: Beat;
  log?: Line[];
  inspected?: string;
  inspect: (token: string) => void;
  picking?: Picking;
  /** Starts picking a spot to show the others, or stops picking. */
  togglePicking?: () => void;
  ping?: Shown["ping"];
}

export function Board(props: Props) {
  const {
    scene: actual,
    view,
    aim,
    beat,
    log,
    inspected,
    inspect,
    picking,
    togglePicking,
    ping,
  } = props;
  const frame = useRef<HTMLDivElement>(null);
  const { transform, controls } = useCamera(frame, actual.width, actual.height);
  const scene = useMemo(() => legible(actual, transform.k), [actual, transform.k]);
  const sized = (radius: number) => legibleRadius(actual, transform.k, radius);
  const { at, over, byKeys, ruler, toggleRuler, handlers } = usePointing(
    scene,
    aim,
    controls,
    inspect,
  );
  const [ranges, setRanges] = useState(false);
  useKeys({
    a: () => setRanges(!ranges),
    p: picking && at ? () => picking.onPick(at) : togglePicking,
    Escape: picking && togglePicking,
  });
  const [faded, setFaded] = useState(ping);
  useEffect(() => {
    if (ping) controls.reveal(ping.spot);
    const timer = setTimeout(() => setFaded(ping), PING_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [controls, ping]);

  const layout = LAYOUTS[scene.board];
  const cue = beat?.line.cue;
  const walks = useMemo(
    () =>
      beat && cue?.kind === "move"
        ? movesOf(cue).map(({ token, path }) => ({ token, path, milliseconds: beat.milliseconds }))
        : undefined,
    [beat, cue],
  );
  const focus = cue?.target || cue?.token || aim.chooser;
  const [focusX, focusY] = (scene.tokens.find(({ id }) => id === focus) ?? aim.actor)?.spot ?? [];
  useEffect(() => {
    if (focusX !== undefined && focusY !== undefined) controls.reveal([focusX, focusY]);
  }, [controls, focusX, focusY]);

  useLayoutEffect(() => {
    if (frame.current) spreadTags(frame.current);
  });

  const ranged = ranges
    ? (over ?? aim.actor ?? scene.tokens.find(({ id }) => id === inspected))
    : undefined;
  const stance = ranged && (aim.preview?.ghosts.find(({ token }) => token === ranged.id) ?? ranged);
  const rulerEnd = ruler?.to ?? over?.spot ?? at;
  const pointer =
    picking || ruler || (!over && isSpatial(aim.tool)) ? "crosshair" : over ? "pointer" : "grab";
  return (
    <>
      <div
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the board is worked with the keys
        tabIndex={0}
        id="board"
        ref={frame}
        className="board"
        role="application"
        aria-label="The battlefield. Arrow keys move the cursor, N goes to the next unit, and Space acts there."
        style={{ cursor: pointer }}
        {...handlers}
        {...(picking && {
          onClick: (event) => picking.onPick(layout.snap(controls.spotOf(event))),
        })}
      >
        {/* Two layers, so that what moves never repaints the terrain. */}
        <svg aria-hidden="true">
          <g transform={transform.toString()}>
            <Landscape scene={actual} />
          </g>
        </svg>
        <svg aria-hidden="true" className="live">
          <g
            className="camera"
            transform={transform.toString()}
            style={{ "--pixel": 1 / transform.k } as CSSProperties}
          >
            <Markings scene={actual} />
            <AimingGround scene={scene} aim={aim} />
            <Tokens tokens={scene.tokens} walks={walks} />
            <g>
              {ranged && stance && (
                <Rings
                  scene={actual}
                  at={stance.spot}
                  facing={stance.facing}
                  rings={ranged.rings}
                />
              )}
              {aim.prompt && log && <Attack scene={scene} prompt={aim.prompt} log={log} />}
              <Aiming scene={scene} view={view} aim={aim} over={over} sized={sized} />
              {ruler?.from && rulerEnd && (
                <Ruler from={ruler.from} to={rulerEnd} layout={layout} unit={scene.unit} />
              )}
              {at && (byKeys || scene.board !== "open") && <Cursor at={at} layout={layout} />}
              {ping && ping !== faded && (
                <g className="ping" transform={`translate(${ping.spot}) scale(${1 / transform.k})`}>
                  <circle r={34} />
                  <text y={-42}>{ping.by}</text>
                </g>
              )}
              {beat && (
                <Effects
                  key={beat.number}
                  scene={scene}
                  line={beat.line}
                  milliseconds={beat.milliseconds}
                />
              )}
            </g>
          </g>
        </svg>
      </div>
      <div className="board-tools">
        <IconButton icon="plus" label="Zoom in" shortcut="+" onClick={() => controls.zoomBy(1.4)} />
        <IconButton
          icon="minus"
          label="Zoom out"
          shortcut="−"
          onClick={() => controls.zoomBy(1 / 1.4)}
        />
        <IconButton icon="fit" label="Show the whole board" shortcut="0" onClick={controls.fit} />
        <IconButton
          icon="rings"
          label="Ranges and arcs"
          shortcut="A"
          pressed={ranges}
          onClick={() => setRanges(!ranges)}
        />
        <IconButton
          icon="ruler"
          label="Ruler"
          shortcut="R"
          pressed={!!ruler}
          onClick={toggleRuler}
        />
        {togglePicking && (
          <IconButton
            icon="pin"
            label={picking ? "Stop picking a spot" : "Look here"}
            shortcut="P"
            pressed={!!picking}
            onClick={togglePicking}
          />
        )}
      </div>
      <p
        key={byKeys ? "keys" : `${at}`}
        className={`readout${picking || ruler || byKeys ? "" : " passing"}`}
        aria-live={byKeys ? "polite" : "off"}
      >
        {picking?.label ?? (ruler ? "Ruler: pick two spots." : at && describe(scene, at, over))}
      </p>
    </>
  );
}

function describe(scene: Scene, at: Spot, token?: Token) {
  const { value, most, label } = token?.health ?? {};
  const things = [
    ...scene.markers.filter((marker) => distance(marker.spot, at) <= marker.radius),
    ...terrainAt(scene, at),
  ];
  return [
    token &&
      [
        `${token.name} (${token.team})`,
        `${label} ${value} of ${most}`,
        ...token.badges.map((badge) => badge.label),
      ].join(", "),
    ...things.map(({ name, help }) => (help && !token ? `${name}: ${help}` : name)),
    ...scene.zones
      .filter(({ area }) => contains(ringsOf(LAYOUTS[scene.board], area), at))
      .map(({ name }) => name),
  ]
    .filter(Boolean)
    .join(" · ");
}
