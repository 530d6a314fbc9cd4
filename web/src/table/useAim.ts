import { useState } from "react";
import type { Prompt, ShownOption, Spot } from "../api/types";
import { bearing, distance, drawnInside } from "../board/geometry";
import { LAYOUTS, snapFacing } from "../board/layout";
import type { PlayProps } from "../games/plugin";
import { answerOf, isSpatial, onlyAddsToOptions, placed, type Sketch, turned, turns } from "./aim";
import { hasForecast } from "./prompt/Forecast";
import { useJudgement } from "./useJudgement";

interface State {
  prompt: Prompt | null;
  toolIndex: number;
  sketch: Sketch;
  /** Where the pointer or the keyboard cursor is. */
  hover?: Spot;
  dragging?: boolean;
  /** The one figure of a group that is being adjusted. */
  figure?: string;
  /** The next spot goes on from the last, which becomes a waypoint. */
  extending?: boolean;
  /** A form that only adds to the listed options has been opened. */
  unfolded?: boolean;
  /** The option that is pointed at. */
  pointed?: ShownOption;
  /** The token whose options are open. */
  chooser?: string;
}

/** What the player is about to answer, shared by the board and the prompt. */
export function useAim({ prompt, view, answer, preview }: PlayProps) {
  const fresh: State = { prompt, toolIndex: 0, sketch: {} };
  const [kept, setKept] = useState(fresh);
  const state = kept.prompt === prompt ? kept : fresh;
  const change = (some: Partial<State>) =>
    setKept((old) => ({ ...(old.prompt === prompt ? old : fresh), ...some }));
  const { sketch, hover, figure, pointed, extending } = state;

  const layout = LAYOUTS[view.scene?.board ?? "open"];
  const tool = prompt?.offer.tools[state.toolIndex];
  const actor = view.scene?.tokens.find(({ id }) => id === (tool?.token || prompt?.token));
  // Going as far as one can should not take a steady hand.
  const caught = (spot: Spot) =>
    tool?.area && view.scene?.board === "open" && !figure
      ? drawnInside(tool.area.rings, spot, 1)
      : spot;
  const aimedAt = (spot: Spot, asWaypoint = extending): Sketch =>
    tool?.input === "facing"
      ? { facing: snapFacing(layout, bearing(actor?.spot ?? spot, spot)) }
      : placed(sketch, caught(spot), figure, asWaypoint && tool?.input === "path");

  const foldable = !!prompt && onlyAddsToOptions(prompt);
  const pinned = foldable && !state.unfolded ? undefined : answerOf(tool, sketch);
  const follows = hover && isSpatial(tool) && (!pinned || extending || state.dragging);
  const tried = pointed
    ? pointed.tool
      ? pointed.id
      : undefined
    : follows
      ? answerOf(tool, aimedAt(hover))
      : pinned;
  const { judgement, current } = useJudgement(preview, tried);
  const shown = pointed?.preview ?? judgement?.preview ?? undefined;
  const ghost =
    shown?.ghosts.find(({ token }) => token === (figure ?? tool?.token)) ?? shown?.ghosts[0];
  const refused = tried === pinned && current && !!judgement?.refusal;

  const optionsOn = (token: string) => {
    const anchors = [token, view.scene?.tokens.find(({ id }) => id === token)?.group || token];
    return (
      prompt?.options.filter(
        (option) => !option.tool && (anchors.includes(option.token) || option.card === token),
      ) ?? []
    );
  };
  const barredOn = (token: string) =>
    prompt?.offer.barred.filter((barred) => barred.token === token) ?? [];
  const confirm = () => pinned && !refused && answer(pinned);
  const face = (facing: number) => {
    const base = pinned || tool?.input !== "path" ? sketch : { to: actor?.spot };
    const single =
      figure && ghost && !base.adjust?.[figure] ? placed(base, ghost.spot, figure) : base;
    if (turns(tool)) change({ sketch: turned(single, snapFacing(layout, facing), figure) });
  };
  const facing =
    (figure ? sketch.adjust?.[figure] : sketch)?.facing ?? ghost?.facing ?? actor?.facing ?? 0;
  const pin = (spot: Spot, asWaypoint?: boolean) =>
    change({
      sketch: aimedAt(spot, asWaypoint),
      extending: false,
      dragging: false,
      chooser: undefined,
      pointed: undefined,
    });

  return {
    ...state,
    tool,
    actor,
    ghost,
    facing,
    foldable,
    pinned,
    refused,
    preview: shown,
    refusal: judgement?.refusal ?? undefined,
    change,
    confirm,
    face,
    pin,
    optionsOn,
    barredOn,
    turn: (steps: number) => face(facing + steps * layout.turn.step),
    takeTool: (toolIndex: number) => setKept({ ...fresh, toolIndex }),
    clear: () =>
      setKept(
        state.chooser
          ? { ...state, chooser: undefined, pointed: undefined }
          : { ...fresh, toolIndex: state.toolIndex },
      ),

    /** A press on bare ground: the first pins the answer, and a second on the same spot gives it. */
    press(spot: Spot, asWaypoint: boolean) {
      if (!isSpatial(tool) || state.chooser)
        return change({ chooser: undefined, pointed: undefined });
      const near = (other?: Spot) => !!other && distance(other, caught(spot)) < layout.grain * 0.6;
      const again =
        tool?.input === "facing"
          ? aimedAt(spot).facing === sketch.facing
          : near(figure ? sketch.adjust?.[figure]?.to : sketch.to);
      if (again && !extending) return confirm();
      const member =
        tool?.input === "group" &&
        pinned &&
        shown?.ghosts.find((each) => distance(each.spot, spot) <= each.radius);
      if (member) return change({ figure: member.token === figure ? undefined : member.token });
      pin(spot, asWaypoint || extending);
    },

    /** A press on a token or a piece of terrain. Says whether the question had a use for it. */
    choose(token: string) {
      const [first, ...others] = optionsOn(token);
      if (first && !others.length && !hasForecast(first.preview)) answer(first.id);
      else if (first || barredOn(token).length) change({ chooser: token, pointed: undefined });
      else return false;
      return true;
    },
  };
}

export type Aim = ReturnType<typeof useAim>;
