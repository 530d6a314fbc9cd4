import { memo, useLayoutEffect, useRef } from "react";
import type { Marker, Scene, Spot, Token, Zone } from "../api/types";
import { Figure } from "../art/Figure";
import { useSilhouette, useTeam } from "../art/livery";
import { prefersStillness } from "../ui/preferences";
import { clamp, distance, translate } from "./geometry";
import { LAYOUTS, type Layout, outlineOf } from "./layout";

/** A token walks this path, which ends where it now stands. */
export interface Walk {
  token: string;
  path: Spot[];
  milliseconds: number;
}

export const Markings = memo(function Markings({ scene }: { scene: Scene }) {
  const layout = LAYOUTS[scene.board];
  return (
    <>
      {scene.zones.map((zone, index) => (
        <ZoneShape key={index} zone={zone} layout={layout} />
      ))}
      {scene.markers.map((marker) => (
        <Objective key={marker.id} marker={marker} grain={layout.grain} />
      ))}
    </>
  );
});

export const Tokens = memo(function Tokens({ tokens, walks }: { tokens: Token[]; walks?: Walk[] }) {
  return tokens
    .toSorted((a, b) => a.spot[1] - b.spot[1])
    .map((token) => (
      <Standing
        key={token.id}
        token={token}
        walk={walks?.find((walk) => walk.token === token.id)}
      />
    ));
});

function ZoneShape({ zone, layout }: { zone: Zone; layout: Layout }) {
  return (
    <path className={`zone ${useTeam(zone.team).className}`} d={outlineOf(layout, zone.area)} />
  );
}

function Objective({ marker, grain }: { marker: Marker; grain: number }) {
  const { className, shape } = useTeam(marker.team);
  return (
    <g className={`marker ${className}`} transform={translate(marker.spot)} data-marker={marker.id}>
      <circle className="reach" r={marker.radius} />
      <g transform={`scale(${grain * 0.75})`}>
        <path className="plinth" d={shape} />
        <path className="flag" d="M-.4.6V-.6H.55L.28-.25.55.1H-.24V.6Z" />
      </g>
    </g>
  );
}

function Standing({ token, walk }: { token: Token; walk?: Walk }) {
  const element = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    if (!walk || prefersStillness()) return;
    const animation = element.current?.animate(strides(walk.path), {
      duration: walk.milliseconds * 0.9,
      easing: "ease-in-out",
    });
    return () => animation?.cancel();
  }, [walk]);
  return (
    <g ref={element} transform={translate(token.spot)} data-token={token.id}>
      <Miniature token={token} />
      <Condition token={token} />
    </g>
  );
}

function strides(path: Spot[]): Keyframe[] {
  let walked = 0;
  const marks = path.map((spot, index) => {
    walked += distance(path[index - 1] ?? spot, spot);
    return { spot, walked };
  });
  return marks.map(({ spot: [x, y], walked: sofar }) => ({
    transform: `translate(${x}px, ${y}px)`,
    offset: walked ? sofar / walked : null,
  }));
}

type Model = Pick<Token, "art" | "team" | "facing" | "radius"> &
  Partial<Pick<Token, "acted" | "active">>;

/** The base with its facing, and the figure on it, about the origin. */
export function Miniature({ token }: { token: Model }) {
  const { className, shape } = useTeam(token.team);
  const silhouette = useSilhouette(token.art);
  const pose = silhouette.fromAbove
    ? `rotate(${token.facing}) scale(.019)`
    : "translate(0 -.2) scale(.021)";
  return (
    <g
      className={`miniature ${className}${token.acted && !token.active ? " acted" : ""}`}
      transform={`scale(${token.radius})`}
    >
      <circle className="shadow" cx={0.12} cy={0.16} r={1.06} />
      {token.active && <circle className="halo" r={1.28} />}

      <path className="base" d={shape} />
      <Figure silhouette={silhouette} transform={pose} />
      <path
        className="nose"
        d="M0-1.68.46-1.1 0-1.25-.46-1.1Z"
        transform={`rotate(${token.facing})`}
      />
    </g>
  );
}

const MOST_BADGES = 4;

function Condition({ token }: { token: Token }) {
  const { value, most } = token.health;
  const share = most ? clamp(value / most, 0, 1) : 0;
  const marks = token.badges
    .filter((badge) => badge.mark)
    .map(({ mark, tone }) => ({ mark, tone }));
  if (marks.length > MOST_BADGES)
    marks.splice(MOST_BADGES - 1, marks.length, { mark: "…", tone: "plain" });
  return (
    <g className="condition" transform={`scale(${token.radius / 20})`}>
      {most > 0 && (
        <>
          <rect className="track" x={-17} y={16} width={34} height={6.5} rx={2} />
          <rect
            className={share > 0.6 ? "good" : share > 0.3 ? "warning" : "bad"}
            x={-15.75}
            y={17.25}
            width={31.5 * share}
            height={4}
            rx={1}
          />
        </>
      )}
      {marks.map(({ mark, tone }, index) => (
        <Pip key={index} x={23} y={-20 + index * 13} text={mark} tone={tone} />
      ))}
      {token.acted && !token.active && <Pip x={-21} y={13} text="✓" tone="plain" />}
      {token.level !== 0 && (
        <text className="height" x={-23} y={-22}>
          {token.level > 0 ? "▲" : "▼"}
          {Math.abs(token.level)}
        </text>
      )}
    </g>
  );
}

function Pip({ x, y, text, tone }: { x: number; y: number; text: string; tone: string }) {
  return (
    <g className={`pip ${tone}`} transform={translate([x, y])}>
      <circle r={7} />
      <text>{text}</text>
    </g>
  );
}
