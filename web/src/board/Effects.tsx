import type { CSSProperties } from "react";
import type { Cue, Line, Scene, Token } from "../api/types";
import { useTeam } from "../art/livery";
import { polyline, translate } from "./geometry";
import { LAYOUTS, outlineOf } from "./layout";
import { above } from "./overlays";

export const movesOf = (cue?: Cue | null) => (cue?.kind === "move" ? [cue, ...cue.escort] : []);

/** What one log line looks like on the board. Give it a new key for each line. */
export function Effects({
  scene,
  line,
  milliseconds,
}: {
  scene: Scene;
  line: Line;
  milliseconds: number;
}) {
  const find = (id?: string) => scene.tokens.find((token) => token.id === id);
  const { cue, damage } = line;
  const [actor, target, victim] = [find(cue?.token), find(cue?.target), find(damage?.to)];
  const style = { "--beat": `${milliseconds}ms` } as CSSProperties;
  return (
    <g className={`effects ${useTeam(actor?.team).className}`} style={style}>
      {movesOf(cue).map(({ token, path }) => (
        <path key={token} className="trail" d={polyline(path)} />
      ))}
      {cue?.kind === "shot" && actor && target && <Shot cue={cue} from={actor} to={target} />}
      {cue?.area && <path className="blast" d={outlineOf(LAYOUTS[scene.board], cue.area)} />}
      {cue?.kind === "destroyed" && actor && <Burst token={actor} size={2.6} />}
      {cue?.text && (target ?? actor) && (
        <Floating token={target ?? actor} text={cue.text} kind="callout" />
      )}
      {damage && victim && damage.amount > 0 && (
        <>
          <Burst token={victim} size={1.3} />
          <Floating token={victim} text={`−${damage.amount}`} kind="damage" />
        </>
      )}
    </g>
  );
}

function Shot({ cue, from, to }: { cue: Cue; from: Token; to: Token }) {
  const [x, y] = to.spot;
  const r = to.radius * 1.3;
  const path =
    cue.style === "melee"
      ? `M${x - r} ${y - r}L${x + r} ${y + r}M${x + r} ${y - r}L${x - r} ${y + r}`
      : polyline([from.spot, to.spot]);
  return (
    <g className={`shot style-${cue.style}`}>
      <path d={path} pathLength={1} strokeWidth={from.radius * 0.5} opacity={0.45} />
      <path className="core" d={path} pathLength={1} strokeWidth={from.radius * 0.16} />
    </g>
  );
}

function Burst({ token, size }: { token: Token; size: number }) {
  return (
    <g transform={`${translate(token.spot)} scale(${token.radius * size})`}>
      <g className="burst">
        <path d="M0-1 .2-.45.75-.7.5-.15 1 .1.45.3.6.85.1.5-.25 1-.35.42-.95.5-.52 0-.85-.5-.28-.42Z" />
        <circle r={0.36} />
      </g>
    </g>
  );
}

function Floating({ token, text, kind }: { token?: Token; text: string; kind: string }) {
  return (
    token && (
      <g transform={translate(above(token))}>
        <g className="unzoomed">
          <text className={`floating ${kind}`}>{text}</text>
        </g>
      </g>
    )
  );
}
