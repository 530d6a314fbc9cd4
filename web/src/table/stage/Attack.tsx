import type { Line, Prompt, Scene } from "../../api/types";
import { Reticle, SightLine } from "../../board/overlays";

/** In lines of the log: the shot, and a defence that failed. */
const JUST_NOW = 2;

interface Props {
  scene: Scene;
  prompt: Prompt;
  log: Line[];
}

/** Who is attacking whom, while a question breaks into that attack. */
export function Attack({ scene, prompt, log }: Props) {
  const since = log.slice(log.findLastIndex(({ cue }) => cue && cue.kind !== "callout"));
  const cue = since[0]?.cue;
  const [from, to] = [cue?.token, cue?.target].map((id) => scene.tokens.find((it) => it.id === id));
  if (cue?.kind !== "shot" || !from || !to) return null;
  const isHit = to.id === prompt.token;
  const isLanding = !to.active && since.length <= JUST_NOW && !since.some(({ damage }) => damage);
  const isOpen = prompt.offer.pools.length
    ? isHit || from.id === prompt.token
    : isHit && (from.active || isLanding);
  return (
    isOpen && (
      <g className="attack" data-from={from.id} data-to={to.id}>
        <SightLine from={from} to={to} sight={{ token: to.id, label: "", tone: "bad" }} />
        <Reticle token={isHit ? from : to} kind="hostile" />
      </g>
    )
  );
}
