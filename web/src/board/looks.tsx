import type { ReactNode } from "react";
import type { Spot } from "../api/types";
import {
  between,
  boundsOf,
  circle,
  contains,
  distance,
  edgesOf,
  polygons,
  polyline,
} from "./geometry";
import { type Chance, scatter, shard } from "./scatter";

/** A piece of terrain, ready to paint. Light falls from the top left. */
interface Patch {
  rings: Spot[][];
  /** The middle of each hex or square, if it is made of them. */
  cells?: Spot[];
  outline: string;
  level: number;
  grain: number;
  chance: Chance;
  highGround: string;
}

type Look = (patch: Patch) => ReactNode;

const SHADOW = "#04080f";
const shifted = (by: number) => `translate(${by} ${by})`;

function Wash({
  patch,
  colour,
  opacity = 0.55,
}: {
  patch: Patch;
  colour: string;
  opacity?: number;
}) {
  return (
    <path
      d={patch.outline}
      fill={colour}
      fillOpacity={opacity}
      stroke={colour}
      strokeWidth={patch.grain * 0.08}
    />
  );
}

/** A raised piece: its shadow grows with its height, and its south face is drawn inside it. */
function Block({
  patch,
  top,
  side,
  windows,
}: {
  patch: Patch;
  top: string;
  side: string;
  windows?: boolean;
}) {
  const { rings, outline, grain, level } = patch;
  const tall = Math.min(Math.sqrt(Math.max(level, 1)), 3.2) * grain;
  const cast = tall * 0.36;
  const lift = Math.min(tall * 0.3, boundsOf(rings.flat()).height * 0.35);
  const edges = rings.flatMap(edgesOf);
  const isInside = ([a, b]: [Spot, Spot], dx: number, dy: number) => {
    const [x, y] = between(a, b, 0.5);
    return contains(rings, [x + dx, y + dy]) && !contains(rings, [x - dx, y - dy]);
  };
  const swept = (some: [Spot, Spot][], dx: number, dy: number) =>
    polygons(some.map(([a, b]) => [a, b, [b[0] + dx, b[1] + dy], [a[0] + dx, a[1] + dy]]));
  const south = edges.filter((edge) => isInside(edge, 0, -0.01));
  const raised = (share: number) =>
    south.map((edge) => polyline(edge.map(([x, y]): Spot => [x, y - lift * share]))).join("");
  return (
    <>
      <path
        d={swept(
          edges.filter((edge) => isInside(edge, -0.01, -0.01)),
          cast,
          cast,
        )}
        fill={SHADOW}
        fillRule="nonzero"
        opacity={0.36}
      />
      <path d={outline} fill={top} stroke={side} strokeWidth={grain * 0.09} />
      <path d={swept(south, 0, -lift)} fill={side} fillRule="nonzero" />
      <path
        d={raised(1)}
        stroke="#fff"
        strokeOpacity={0.3}
        strokeWidth={grain * 0.06}
        fill="none"
      />
      {windows && (
        <path
          d={raised(0.48)}
          stroke="#ffdf94"
          strokeOpacity={0.8}
          strokeWidth={lift * 0.3}
          strokeDasharray={`${grain * 0.2} ${grain * 0.22}`}
          strokeDashoffset={-grain * 0.2}
          fill="none"
        />
      )}
    </>
  );
}

function Pieces({ path, colour, cast }: { path: string; colour: string; cast: number }) {
  return (
    <g fillRule="nonzero">
      <path d={path} fill={SHADOW} opacity={0.42} transform={shifted(cast)} />
      <path d={path} fill={colour} />
    </g>
  );
}

const boxes = (spots: Spot[], size: number, chance: Chance) =>
  spots
    .map(([x, y]) => {
      const [w, h] = [size * (0.6 + chance() * 0.5), size * (0.6 + chance() * 0.5)];
      return `M${x - w / 2} ${y - h / 2}h${w}v${h}h${-w}z`;
    })
    .join("");

const shards = ({ rings, chance, grain }: Patch, gap: number, size: number, corners = 5) =>
  scatter(rings, chance, gap * grain, size * grain * 0.8)
    .map((spot) => shard(spot, size * grain * (0.5 + chance() * 0.7), chance, corners))
    .join("");

const woods =
  (gap: number, floor: string, crown: string, light: string): Look =>
  (patch) => {
    const { rings, cells = [], chance, grain } = patch;
    const sown = scatter(rings, chance, gap * grain, grain * 0.25);
    // A cell with no tree would pass for open ground.
    const bare = cells.filter((cell) => sown.every((spot) => distance(spot, cell) > grain * 0.7));
    const trees = [...sown, ...bare].map((spot) => ({
      spot,
      size: grain * (0.42 + chance() * 0.24),
    }));
    const lit = trees.map(({ spot: [x, y], size }) =>
      shard([x - size * 0.2, y - size * 0.22], size * 0.62, chance, 8),
    );
    return (
      <>
        <Wash patch={patch} colour={floor} opacity={0.7} />
        <Pieces
          path={trees.map(({ spot, size }) => circle(spot, size)).join("")}
          colour={crown}
          cast={grain * 0.2}
        />
        <path d={lit.join("")} fill={light} fillRule="nonzero" />
      </>
    );
  };

const town =
  (gap: number, roof: string, cast: number): Look =>
  (patch) => {
    const { rings, chance, grain } = patch;
    const plots = scatter(rings, chance, gap * grain, grain * 0.35, 0.15);
    return (
      <>
        <Wash patch={patch} colour="#454d58" opacity={0.9} />
        <Pieces path={boxes(plots, gap * grain * 0.72, chance)} colour={roof} cast={grain * cast} />
        <path d={boxes(plots, gap * grain * 0.26, chance)} fill="#525d6b" />
      </>
    );
  };

const litter =
  (floor: string, dull: string, bright: string, corners: number): Look =>
  (patch) => (
    <>
      <Wash patch={patch} colour={floor} opacity={0.45} />
      <Pieces path={shards(patch, 1.1, 0.42, corners)} colour={dull} cast={patch.grain * 0.08} />
      <Pieces path={shards(patch, 0.8, 0.19, corners)} colour={bright} cast={patch.grain * 0.05} />
    </>
  );

const building: Look = (patch) => {
  const { rings, chance, grain } = patch;
  const plant = scatter(rings, chance, grain * 1.25, grain * 0.7, 0.3).filter(() => chance() < 0.8);
  const roof = ["#7d8a99", "#8b8d8f", "#6f8190", "#8c8478"][Math.floor(chance() * 4)] ?? "";
  return (
    <>
      <Block patch={patch} top={roof} side="#2b3542" windows />
      <Pieces path={boxes(plant, grain * 0.7, chance)} colour="#aeb9c4" cast={grain * 0.09} />
      <path d={plant.map((spot) => circle(spot, grain * 0.14)).join("")} fill="#4a5665" />
    </>
  );
};

const crag =
  (top: string, side: string, fleck: string, corners: number): Look =>
  (patch) => (
    <>
      <Block patch={patch} top={top} side={side} />
      <path d={shards(patch, 1.3, 0.55, corners)} fill={fleck} fillRule="nonzero" />
      <path d={shards(patch, 1.5, 0.35, corners)} fill={side} fillRule="nonzero" opacity={0.45} />
    </>
  );

const rampart =
  (top: string, side: string): Look =>
  (patch) => (
    <>
      <Block patch={patch} top={top} side={side} />
      <path
        d={patch.outline}
        fill="none"
        stroke={side}
        strokeWidth={patch.grain * 0.2}
        strokeDasharray={patch.grain * 0.35}
      />
    </>
  );

const hill: Look = (patch) => (
  <>
    <Block
      patch={patch}
      top={`color-mix(in oklab, ${patch.highGround}, #f3e6c0 ${Math.min(Math.max(patch.level - 1, 0) * 17, 80)}%)`}
      side="#4a422e"
    />
    <path d={shards(patch, 1.2, 0.12, 4)} fill="#4a422e" opacity={0.3} />
  </>
);

const water: Look = (patch) => {
  const { rings, chance, grain } = patch;
  const wave = grain * 0.25;
  const ripples = scatter(rings, chance, grain * 1.3, grain * 0.5).map(
    ([x, y]) => `M${x - wave * 1.5} ${y}q${wave / 2} ${-wave / 2} ${wave} 0t${wave} 0t${wave} 0`,
  );
  return (
    <>
      <path d={patch.outline} fill="#27618a" stroke="#6fa9bd" strokeWidth={grain * 0.16} />
      <path
        d={ripples.join("")}
        fill="none"
        stroke="#9fd4ea"
        strokeOpacity={0.6}
        strokeWidth={grain * 0.06}
      />
    </>
  );
};

const crater: Look = (patch) => {
  const [x, y] = boundsOf(patch.rings.flat()).centre;
  const bowl = (size: number, off: number) =>
    `translate(${x + off} ${y + off}) scale(${size}) translate(${-x} ${-y})`;
  return (
    <>
      <Wash patch={patch} colour="#8a7c68" opacity={0.8} />
      <path d={patch.outline} fill="#27221f" opacity={0.85} transform={bowl(0.8, 0)} />
      <path d={patch.outline} fill="#54493f" transform={bowl(0.62, patch.grain * 0.18)} />
      <path d={shards(patch, 1, 0.14)} fill="#a2947e" />
    </>
  );
};

const road: Look = (patch) => {
  const [ring = []] = patch.rings;
  const ends = edgesOf(ring)
    .toSorted((a, b) => distance(...a) - distance(...b))
    .slice(0, 2);
  return (
    <>
      <path d={patch.outline} fill="#2c3138" stroke="#69717a" strokeWidth={patch.grain * 0.08} />
      {ring.length === 4 && (
        <path
          d={polyline(ends.map(([a, b]) => between(a, b, 0.5)))}
          stroke="#d9c880"
          strokeOpacity={0.6}
          strokeWidth={patch.grain * 0.09}
          strokeDasharray={patch.grain * 0.7}
        />
      )}
    </>
  );
};

const billows =
  (colour: string, opacity: number): Look =>
  (patch) => {
    const { rings, chance, grain } = patch;
    const puffs = () =>
      scatter(rings, chance, grain * 1.1, grain * 0.3)
        .map((spot) => circle(spot, grain * (0.5 + chance() * 0.4)))
        .join("");
    return (
      <g fill={colour} fillOpacity={opacity} fillRule="nonzero">
        <Wash patch={patch} colour={colour} opacity={opacity / 2} />
        <path d={puffs()} />
        <path d={puffs()} />
      </g>
    );
  };

const deepened =
  (darkness: number): Look =>
  (patch) => (
    <>
      {water(patch)}
      <Wash patch={patch} colour="#061838" opacity={darkness} />
    </>
  );

const fallback: Look = (patch) =>
  patch.level > 0 ? (
    <Block patch={patch} top="#7a8088" side="#343a44" />
  ) : (
    <Wash patch={patch} colour="#a8a290" opacity={0.3} />
  );

const LOOKS = new Map<string, Look>(
  Object.entries({
    building,
    hill,
    water,
    "deep-water": deepened(0.3),
    abyss: deepened(0.6),
    crater,
    road,
    pavement: (patch: Patch) => <Wash patch={patch} colour="#22272e" opacity={0.85} />,
    bridge: (patch: Patch) => <Block patch={patch} top="#8d8474" side="#3d382f" />,
    hollow: (patch: Patch) => <Wash patch={patch} colour={SHADOW} opacity={0.28} />,
    light: (patch: Patch) => <Wash patch={patch} colour="#ffe9a0" opacity={0.22} />,
    mud: litter("#3b2a1a", "#2c1e12", "#54402a", 8),
    sand: litter("#d8c08a", "#c4aa72", "#e6d4a6", 8),
    snow: litter("#ffffff", "#e4eef6", "#ffffff", 8),
    ice: litter("#7fd4f0", "#c9f1ff", "#5fb6d8", 3),
    lava: litter("#ff4a12", "#40140a", "#ffc23d", 5),
    wall: (patch: Patch) => <Block patch={patch} top="#aab0b4" side="#474e57" />,
    fortification: rampart("#8f9187", "#3c4038"),
    woods: woods(1.15, "#24432c", "#2f6b3a", "#55954b"),
    "heavy-woods": woods(0.8, "#132b20", "#1b4c31", "#317043"),
    canopy: billows("#3f8f56", 0.4),
    smoke: billows("#d3d7dc", 0.32),
    urban: town(1.2, "#9aa3ab", 0.1),
    "heavy-urban": town(1, "#b9c1cb", 0.22),
    rough: litter("#5c5138", "#80745a", "#a0957a", 6),
    rubble: litter("#3d3b3a", "#7f7f82", "#b08a72", 4),
    debris: litter("#2c3550", "#66738c", "#a9b7cc", 3),
    rock: crag("#827a70", "#3c3733", "#9d958a", 5),
    asteroid: crag("#6f6a72", "#2e2b36", "#55505b", 9),
    wreck: crag("#5b6572", "#232932", "#9a6040", 4),
  }),
);

export const LOOK_NAMES = [...LOOKS.keys()];

export const lookOf = (name: string) => LOOKS.get(name) ?? fallback;
