import type { Answer, Prompt, ShownOption, Spot, Tool } from "../api/types";

interface Placing {
  to: Spot;
  via?: Spot[];
  facing?: number;
}

/** A free answer in the making. Each tool uses the fields of its own shape. */
export interface Sketch extends Partial<Placing> {
  adjust?: Record<string, Placing>;
  choices?: Record<string, string>;
  dice?: number[];
}

/** The card, token or terrain that is clicked to choose an option. */
export const anchorOf = (option: ShownOption) => option.card || option.token;

export const isSpatial = (tool?: Tool) => !!tool && tool.input !== "form" && tool.input !== "own";

export const turns = (tool?: Tool) => !!tool && (tool.turns || tool.input === "facing");

/** Whether the one tool is a form without dice, beside options that are quicker to press. */
export function onlyAddsToOptions({ offer: { tools }, options }: Prompt) {
  const [tool, ...others] = tools;
  const listed = options.filter((option) => !option.tool);
  return tool?.input === "form" && !tool.pool && !others.length && listed.length > 1;
}

/** The answer that a sketch amounts to, if it has all that its tool needs. */
export function answerOf(tool: Tool | undefined, sketch: Sketch | undefined): Answer | undefined {
  if (!tool || !sketch || tool.input === "own") return undefined;
  if (tool.input === "form") {
    const defaults = tool.fields.flatMap(({ id, choices: [first] }) =>
      first ? [[id, first.id]] : [],
    );
    return {
      do: tool.do,
      choices: { ...Object.fromEntries(defaults), ...sketch.choices },
      dice: sketch.dice ?? [],
    };
  }
  if (tool.input === "facing")
    return sketch.facing === undefined ? undefined : { do: tool.do, facing: sketch.facing };
  return sketch.to && { do: tool.do, ...sketch };
}

/** The sketch with a new destination, for the group's `figure` if one is named. */
export function placed(sketch: Sketch, to: Spot, figure?: string, asWaypoint = false): Sketch {
  if (figure)
    return {
      ...sketch,
      adjust: { ...sketch.adjust, [figure]: { ...sketch.adjust?.[figure], to } },
    };
  const via = asWaypoint && sketch.to ? [...(sketch.via ?? []), sketch.to] : sketch.via;
  return { to, via, facing: sketch.facing };
}

export function turned(sketch: Sketch, facing: number, figure?: string): Sketch {
  const single = figure && sketch.adjust?.[figure];
  return single
    ? { ...sketch, adjust: { ...sketch.adjust, [figure]: { ...single, facing } } }
    : { ...sketch, facing };
}
