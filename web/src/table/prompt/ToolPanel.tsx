import type { Tool } from "../../api/types";
import type { PlayProps, Plugin } from "../../games/plugin";
import { IconButton } from "../../ui/Icon";
import { turns } from "../aim";
import type { Aim } from "../useAim";
import { Forecast } from "./Forecast";
import { Form } from "./Form";

const HINTS: Record<Tool["input"], string> = {
  path: "Pick a lit spot, or drag the unit.",
  placement: "Pick a spot in the lit area.",
  template: "Pick the spot to aim at.",
  facing: "Pick a spot to face, or drag the handle.",
  group: "Pick a spot or drag the group there. Then drag single figures to adjust them.",
  form: "",
  own: "",
};

export function ToolPanel({
  tool,
  aim,
  play,
  plugin,
}: {
  tool: Tool;
  aim: Aim;
  play: PlayProps;
  plugin: Plugin;
}) {
  const tools = play.prompt?.offer.tools ?? [];
  const Own = tool.input === "own" ? plugin.tools?.[tool.do] : undefined;
  const hint =
    tool.input === "path" ? `${HINTS.path} ${tool.help}` : tool.help || HINTS[tool.input];
  const isForm = tool.input === "form";
  return (
    <div className="tool" data-tool={tool.do}>
      {tools.length > 1 && (
        <div className="segments">
          {tools.map((each, index) => (
            <button
              key={index}
              type="button"
              aria-pressed={each === tool}
              data-take={each.do}
              onClick={() => aim.takeTool(index)}
            >
              {each.label}
            </button>
          ))}
        </div>
      )}
      {hint && (isForm || !aim.pinned) && (
        <p className="note">
          {tools.length === 1 && !isForm && <b>{tool.label}. </b>}
          {hint}
        </p>
      )}
      {isForm && <Form tool={tool} aim={aim} />}
      {Own && <Own {...play} tool={tool} />}
      {aim.pinned && (
        <>
          {aim.refused && (
            <p className="refusal" role="alert">
              {aim.refusal}
            </p>
          )}
          <button
            type="button"
            className="option primary confirm"
            disabled={aim.refused}
            onClick={aim.confirm}
          >
            <span>
              {isForm ? tool.label : `Confirm: ${tool.label}`}
              <small>{(!aim.pointed && aim.preview?.summary) || "\u00a0"}</small>
            </span>
            <kbd>Enter</kbd>
          </button>
          {!isForm && <Adjustments tool={tool} aim={aim} />}
          {isForm && !aim.pointed && aim.preview && <Forecast preview={aim.preview} />}
        </>
      )}
    </div>
  );
}

function Adjustments({ tool, aim }: { tool: Tool; aim: Aim }) {
  return (
    <div className="buttons">
      {turns(tool) && (
        <>
          <IconButton icon="left" label="Turn left" shortcut="Q" onClick={() => aim.turn(-1)} />
          <IconButton icon="right" label="Turn right" shortcut="E" onClick={() => aim.turn(1)} />
        </>
      )}
      {tool.input === "path" && (
        <button
          type="button"
          title="Go on from this spot (Shift-click)"
          aria-pressed={!!aim.extending}
          onClick={() => aim.change({ extending: !aim.extending })}
        >
          Add a leg
        </button>
      )}
      {aim.figure && (
        <button type="button" onClick={() => aim.change({ figure: undefined })}>
          Whole group
        </button>
      )}
      <button type="button" title="Esc" onClick={aim.clear}>
        Clear
      </button>
    </div>
  );
}
