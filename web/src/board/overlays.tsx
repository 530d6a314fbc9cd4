import { memo, useId } from "react";
import type { Area, Ghost, Ring, Scene, Sheet, Sight, Spot, Token } from "../api/types";
import { between, distance, polygons, polyline, sector, towards, translate } from "./geometry";
import { cellAt, cellsOf, LAYOUTS, type Layout, outlineOf } from "./layout";
import { Miniature } from "./Pieces";

const LONGEST_TAG = 46;

/** A label that keeps its size on the screen at any zoom; `rise` is in pixels. */
export function Tag({
  at,
  text,
  tone = "plain",
  rise = 0,
}: {
  at: Spot;
  text: string;
  tone?: string;
  rise?: number;
}) {
  const short = text.length > LONGEST_TAG ? `${text.slice(0, LONGEST_TAG - 1)}…` : text;
  const width = short.length * 6.3 + 14;
  return (
    <g transform={translate(at)}>
      <g className={`tag ${tone}`}>
        {/* spreadTags moves this group. */}
        <g>
          <rect x={-width / 2} y={-10 - rise} width={width} height={20} rx={4} />
          <text y={-rise}>{short}</text>
        </g>
      </g>
    </g>
  );
}

export const above = ({ spot, radius }: Pick<Token, "spot" | "radius">): Spot => [
  spot[0],
  spot[1] - radius * 1.45,
];
export const below = ({ spot, radius }: Pick<Token, "spot" | "radius">): Spot => [
  spot[0],
  spot[1] + radius * 1.4,
];

export const AreaShape = memo(function AreaShape({
  area,
  layout,
  kind,
}: {
  area: Area;
  layout: Layout;
  kind: "allowed" | "affected" | "option";
}) {
  return (
    <g className={`area ${kind}`}>
      <path d={outlineOf(layout, area)} />
      {area.cells.map(
        ({ spot, label }) =>
          label && (
            <text key={`${spot}`} transform={`${translate(spot)} scale(.034)`}>
              {label}
            </text>
          ),
      )}
    </g>
  );
});

/** On cells a range is the outline of the cells within it, cut to its arc. */
export function Rings({
  scene,
  at,
  facing,
  rings,
}: {
  scene: Scene;
  at: Spot;
  facing: number;
  rings: Ring[];
}) {
  const id = useId();
  const layout = LAYOUTS[scene.board];
  const drawn = rings.map((ring, index) => {
    const way = facing + (index % 2 ? -1 : 1) * Math.min(ring.arc / 3, 14 + index * 9);
    const rim = towards(at, way, ring.radius);
    const spots = cellsOf(scene).filter((spot) => layout.measure(at, spot) <= ring.radius);
    const [labelAt = rim] = spots.toSorted((a, b) => distance(a, rim) - distance(b, rim));
    return { ...ring, labelAt, cells: spots.map((spot) => ({ spot, label: "" })) };
  });
  return (
    <>
      {drawn.map(({ radius, arc, cells }, index) => (
        <g key={index} className={arc < 360 ? "ring arc" : "ring"}>
          {cells.length ? (
            <>
              <clipPath id={`${id}-${index}`}>
                <path d={sector(at, radius + 1, facing, arc)} />
              </clipPath>
              <path d={outlineOf(layout, { cells, rings: [] })} clipPath={`url(#${id}-${index})`} />
            </>
          ) : (
            <path d={sector(at, radius, facing, arc)} />
          )}
        </g>
      ))}
      {drawn.map(({ label, labelAt }, index) => (
        <Tag key={index} at={labelAt} text={label} tone="quiet" />
      ))}
    </>
  );
}

export function GhostFigure({
  ghost,
  sheet,
}: {
  ghost: Ghost;
  sheet?: Pick<Sheet, "art" | "team">;
}) {
  const { facing, radius } = ghost;
  return (
    <g className="ghost">
      <path className="route under" d={polyline(ghost.path)} />
      <path className="route" d={polyline(ghost.path)} />
      <g transform={translate(ghost.spot)} opacity={0.8}>
        <Miniature token={{ art: sheet?.art ?? "", team: sheet?.team ?? "", facing, radius }} />
      </g>
    </g>
  );
}

type Base = Pick<Token, "spot" | "radius">;

export function SightLine({ from, to, sight }: { from: Base; to: Base; sight: Sight }) {
  const rim = (of: Base, other: Base) =>
    between(of.spot, other.spot, Math.min(0.5, of.radius / distance(of.spot, other.spot)));
  return <path className={`sight ${sight.tone}`} d={polyline([rim(from, to), rim(to, from)])} />;
}

/** Corner brackets round a token. */
export function Reticle({ token, kind }: { token: Pick<Token, "spot" | "radius">; kind: string }) {
  return (
    <path
      className={`reticle ${kind}`}
      transform={`${translate(token.spot)} scale(${token.radius * 1.45})`}
      d="M-1-.5V-1H-.5M.5-1H1V-.5M1 .5V1H.5M-.5 1H-1V.5"
    />
  );
}

export function Ruler({
  from,
  to,
  layout,
  unit,
}: {
  from: Spot;
  to: Spot;
  layout: Layout;
  unit: string;
}) {
  const length = layout.measure(from, to);
  return (
    <g className="ruler">
      <path className="route under" d={polyline([from, to])} />
      <path className="tape" d={polyline([from, to])} />
      <path className="dots" d={`M${from}h0M${to}h0`} />
      <Tag
        at={between(from, to, 0.5)}
        text={`${layout.corners.length ? length : length.toFixed(1)} ${unit}`}
        rise={16}
      />
    </g>
  );
}

export function Cursor({ at, layout }: { at: Spot; layout: Layout }) {
  if (layout.corners.length) return <path className="cursor" d={polygons([cellAt(layout, at)])} />;
  return (
    <path
      className="cursor"
      transform={translate(at)}
      d="M-.8 0h.55M.25 0h.55M0-.8v.55M0 .25v.55"
    />
  );
}
