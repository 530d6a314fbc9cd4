import type { Ghost, Scene, Spot, Token, View } from "../../api/types";
import { circle, polyline, towards } from "../../board/geometry";
import { LAYOUTS } from "../../board/layout";
import {
  AreaShape,
  above,
  below,
  GhostFigure,
  Reticle,
  SightLine,
  Tag,
} from "../../board/overlays";
import { turns } from "../aim";
import type { Aim } from "../useAim";

interface Props {
  scene: Scene;
  view: View;
  aim: Aim;
  over?: Token;
  /** The radius to draw a base at. */
  sized: (radius: number) => number;
}

/** What lies under the tokens while a question is open. */
export function AimingGround({ scene, aim }: Pick<Props, "scene" | "aim">) {
  const layout = LAYOUTS[scene.board];
  return (
    <>
      {aim.tool?.area && <AreaShape area={aim.tool.area} layout={layout} kind="allowed" />}
      {aim.preview?.area && <AreaShape area={aim.preview.area} layout={layout} kind="affected" />}
      {scene.terrain.map(
        ({ id, area }) =>
          aim.optionsOn(id).length > 0 && (
            <AreaShape key={id} area={area} layout={layout} kind="option" />
          ),
      )}
    </>
  );
}

/** What lies over them: choices, ghosts, sight lines and the handles to drag. */
export function Aiming({ scene, view, aim, over, sized }: Props) {
  const { preview, actor, sketch } = aim;
  const ghosts = preview?.ghosts.map((each) => ({ ...each, radius: sized(each.radius) })) ?? [];
  const ghost = ghosts.find(({ token }) => token === aim.ghost?.token);
  const tokenOf = (id?: string) => scene.tokens.find((token) => token.id === id);
  const eye = ghost ?? tokenOf(actor?.id);
  const target = tokenOf(aim.chooser ?? aim.pointed?.token) ?? over;
  const spot = (aim.pinned && !aim.dragging && !aim.extending && sketch.to) || aim.hover;
  const labelAt = ghost ? below(ghost) : spot;
  return (
    <>
      {preview?.sights.map((sight, index) => {
        const to = tokenOf(sight.token);
        return eye && to && <SightLine key={index} from={eye} to={to} sight={sight} />;
      })}
      {eye && target && target.team !== actor?.team && aim.optionsOn(target.id).length > 0 && (
        <SightLine
          from={eye}
          to={target}
          sight={{ token: target.id, label: "", tone: "warning" }}
        />
      )}
      {scene.tokens.map(
        (token) =>
          aim.optionsOn(token.id).length > 0 &&
          !aim.tool?.tokens.includes(token.id) && (
            <Reticle
              key={token.id}
              token={token}
              kind={`${actor && actor.team !== token.team ? "hostile" : "friendly"}${token === target ? " chosen" : ""}`}
            />
          ),
      )}
      {eye && actor && !actor.active && !aim.tool && <Reticle token={eye} kind="friendly chosen" />}
      {ghosts.map((each, index) => (
        <GhostFigure
          key={index}
          ghost={each}
          sheet={tokenOf(each.token) ?? view.sheets.find(({ id }) => id === each.token)}
        />
      ))}
      {aim.figure && ghost && <Reticle token={ghost} kind="friendly chosen" />}
      {sketch.via && <path className="dots" d={sketch.via.map((via) => `M${via}h0`).join("")} />}
      <Grips scene={scene} aim={aim} ghosts={ghosts} />
      {scene.tokens.map((token) => {
        const sights = preview?.sights.filter((sight) => sight.token === token.id && sight.label);
        if (sights?.length)
          return sights.map((sight, index) => (
            <Tag
              key={token.id + index}
              {...beside(token, index)}
              text={sight.label}
              tone={sight.tone}
            />
          ));
        const text = token === over && !aim.chooser && hintFor(aim, token);
        return text && <Tag key={token.id} {...beside(token, 0)} text={text} />;
      })}
      {aim.refusal && spot && (
        <Refusal at={spot} text={aim.refusal} size={LAYOUTS[scene.board].grain * 0.4} />
      )}
      {preview?.summary && labelAt && !(aim.pointed && !ghost) && (
        <Tag at={labelAt} text={preview.summary} rise={-12} />
      )}
    </>
  );
}

/** Where a token's labels stack: over it, unless the board ends there. */
function beside(token: Token, place: number) {
  const rise = 12 + place * 22;
  return token.spot[1] < token.radius * 3
    ? { at: below(token), rise: -rise }
    : { at: above(token), rise };
}

function hintFor(aim: Aim, token: Token) {
  const [first, ...others] = aim.optionsOn(token.id);
  if (others.length) return `${token.name}: ${others.length + 1} choices`;
  return first?.preview?.summary || first?.label || aim.barredOn(token.id)[0]?.reason || token.name;
}

function Refusal({ at: [x, y], text, size }: { at: Spot; text: string; size: number }) {
  return (
    <>
      <path
        className="refused"
        d={`M${x - size} ${y - size}l${2 * size} ${2 * size}m0 ${-2 * size}l${-2 * size} ${2 * size}`}
      />
      <Tag at={[x, y + size]} text={text} tone="bad" rise={-16} />
    </>
  );
}

function Grips({ scene, aim, ghosts }: Pick<Props, "scene" | "aim"> & { ghosts: Ghost[] }) {
  const { tool, pinned } = aim;
  const ghost = ghosts.find(({ token }) => token === aim.ghost?.token);
  const actor = scene.tokens.find(({ id }) => id === aim.actor?.id);
  if (!tool) return null;
  const movers = ["path", "group", "placement"].includes(tool.input)
    ? scene.tokens.filter(({ id }) => id === tool.token || tool.tokens.includes(id))
    : [];
  const pivot = tool.input === "facing" ? (ghost ?? actor) : pinned && ghost;
  const knob =
    pivot && towards(pivot.spot, aim.facing, pivot.radius * 2.4 + LAYOUTS[scene.board].grain * 0.8);
  return (
    <>
      {movers.map(({ id, spot, radius }) => (
        <path
          key={id}
          className="grip"
          data-grip={tool.input === "group" ? `member:${id}` : "move"}
          d={circle(spot, radius)}
        />
      ))}
      {pinned &&
        ghosts.map(({ token, spot, radius }, index) => (
          <path
            key={index}
            className="grip"
            data-grip={tool.input === "group" ? `figure:${token}` : "move"}
            d={circle(spot, radius)}
          />
        ))}
      {turns(tool) && pivot && knob && !aim.dragging && (
        <g className="knob">
          <path
            className="stalk"
            d={polyline([towards(pivot.spot, aim.facing, pivot.radius * 1.7), knob])}
          />
          <g transform={`translate(${knob}) rotate(${aim.facing})`} data-grip="turn">
            <g className="unzoomed">
              <circle r={18} fill="transparent" />
              <circle r={10} className="cap" />
              <path d="M-6 1Q0-5 6 1M-6-3v4h4M6-3v4H2" />
            </g>
          </g>
        </g>
      )}
    </>
  );
}
