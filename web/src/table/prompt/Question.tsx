import {
  type ReactNode,
  type SyntheticEvent,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import type { Hint, Prompt, ShownOption, View } from "../../api/types";
import { Portrait } from "../../art/Figure";
import type { PlayProps, Plugin } from "../../games/plugin";
import { Pools } from "../../ui/Dice";
import { Sums } from "../../ui/figures";
import { useFocusedWhenNew } from "../../ui/focus";
import { useKeys } from "../../ui/useKeys";
import { anchorOf, isSpatial } from "../aim";
import type { Aim } from "../useAim";
import { Chooser } from "./Chooser";
import { Forecast, hasForecast } from "./Forecast";
import { OptionButton, Reasons } from "./Options";
import { ToolPanel } from "./ToolPanel";

interface Props {
  prompt: Prompt;
  play: PlayProps;
  aim: Aim;
  plugin: Plugin;
  again?: ShownOption;
  /** For a table that no bot can see. */
  hintless?: boolean;
}

export function Question({ prompt, play, aim, plugin, again, hintless }: Props) {
  const { view, answer } = play;
  const { offer, options } = prompt;
  const element = useFocusedWhenNew();
  const [hinted, setHinted] = useState<Hint & { bot: string }>();
  const [thinking, setThinking] = useState(false);
  async function askHint(deeply = false) {
    setThinking(true);
    const hint = await play.hint(deeply);
    setThinking(false);
    if (!hint || !element.current) return;
    setHinted({ ...hint, bot: deeply ? "ace" : "veteran" });
    aim.change({ pointed: hint.option });
  }
  useEffect(() => {
    if (hinted) element.current?.querySelector<HTMLElement>(".hint button")?.focus();
  }, [hinted]);
  useEffect(() => {
    if (aim.unfolded) reveal(element.current?.querySelector(".extras .tool"));
  }, [aim.unfolded, element]);
  const [warnedOf, setWarnedOf] = useState<Prompt>();
  const warned = warnedOf === prompt && !aim.pinned && !aim.chooser;
  const takeDefault = () =>
    offer.unspent && !warned ? setWarnedOf(prompt) : answer(prompt.default);
  useKeys({
    h: !hintless && (() => askHint()),
    g: again && (() => answer(again.id)),
    Enter: () => (aim.pinned ? aim.confirm() : aim.chooser || takeDefault()),
    Escape() {
      setWarnedOf(undefined);
      aim.clear();
    },
  });

  const button = (option: ShownOption) => (
    <OptionButton
      key={option.id}
      option={option}
      aim={aim}
      answer={answer}
      sheet={view.sheets.find(({ id }) => id === option.token)}
      isDefault={option.id === prompt.default && !aim.pinned}
    />
  );
  const anchorButton = (anchor: string) => (
    <Anchor key={anchor} anchor={anchor} view={view} aim={aim} />
  );
  const toolPanel = aim.tool && <ToolPanel tool={aim.tool} aim={aim} play={play} plugin={plugin} />;
  const listed = options.filter((option) => !option.tool);
  const onBoard =
    offer.tools.some(({ input }) => input !== "form") ||
    listed.some((option) => anchorOf(option) && anchorOf(option) !== prompt.token);
  const anchors = [
    ...new Set(listed.map(anchorOf).filter((anchor) => aim.optionsOn(anchor).length > 1 && anchor)),
  ];
  const single = options.filter(
    (option) =>
      option.id === prompt.default || (!option.tool && !anchors.includes(anchorOf(option))),
  );
  const suggestions = options.filter(
    (option) => option.tool && option.tool === aim.tool?.do && option.id !== prompt.default,
  );
  // With nothing pointed at, a reaction still shows what it would buy.
  const likeliest = isSpatial(aim.tool)
    ? undefined
    : single.find(({ preview }) => preview?.stats.length);
  const weighed =
    aim.chooser || (aim.tool?.input === "form" && aim.pinned)
      ? undefined
      : (aim.preview ?? likeliest?.preview);
  return (
    <div ref={element} className={`question${onBoard ? "" : " off-board"}`} tabIndex={-1}>
      {offer.note && <p className="note">{offer.note}</p>}
      {offer.pools.length > 0 && (
        <div>
          <Pools pools={offer.pools} />
        </div>
      )}
      <Sums sums={offer.sums} />
      {!aim.foldable && toolPanel}
      {again && (
        <button type="button" className="option again" onClick={() => answer(again.id)}>
          <span>
            Again: {again.label}
            <small>{again.preview?.summary}</small>
          </span>
          <kbd>G</kbd>
        </button>
      )}
      <div className="options">
        {anchors.filter((anchor) => anchor !== prompt.token).map(anchorButton)}
        {single.map(button)}
        {anchors.includes(prompt.token) && anchorButton(prompt.token)}
      </div>
      {warned && (
        <p className="caution unspent" role="alert">
          {offer.unspent} Press Enter again to go ahead.
        </p>
      )}
      <div className="extras">
        {aim.foldable && (
          <button
            type="button"
            className="quiet"
            data-unfold
            aria-expanded={!!aim.unfolded}
            onClick={() => aim.change({ unfolded: !aim.unfolded })}
          >
            {aim.tool?.label}…
          </button>
        )}
        {aim.foldable && aim.unfolded && toolPanel}
        {hintless ? null : hinted ? (
          <div className="hint">
            <small>The {hinted.bot} would</small>
            <OptionButton option={hinted.option} aim={aim} answer={answer} />
            <small role="status">
              {hinted.reason}{" "}
              {hinted.can_look_ahead && (
                <button
                  type="button"
                  className="quiet"
                  disabled={thinking}
                  onClick={() => askHint(true)}
                >
                  {thinking ? "Thinking…" : "Ask the ace"}
                </button>
              )}
            </small>
          </div>
        ) : (
          <button
            type="button"
            className="quiet hint"
            title="What the veteran would do (H)"
            onClick={() => askHint()}
          >
            Hint
          </button>
        )}
        {suggestions.length > 0 && (
          <details onToggle={revealIfOpen}>
            <summary>Suggestions</summary>
            <div className="options">{suggestions.map(button)}</div>
          </details>
        )}
        {offer.barred.length > 0 && (
          <details onToggle={revealIfOpen}>
            <summary>Why not?</summary>
            <Reasons barred={offer.barred} />
          </details>
        )}
      </div>
      <NeverShrinking>
        {hasForecast(weighed) && (
          <div className="weighing">
            {!aim.preview && <small>{likeliest?.label}</small>}
            <Forecast preview={weighed} />
          </div>
        )}
      </NeverShrinking>
      {aim.chooser && (
        <Chooser
          key={aim.chooser}
          anchor={aim.chooser}
          title={nameOf(view, aim.chooser)}
          aim={aim}
          answer={answer}
        />
      )}
    </div>
  );
}

/** What unfolds below a long list would otherwise open out of sight. */
function reveal(unfolded?: Element | null) {
  unfolded?.scrollIntoView({ block: "nearest" });
}

function revealIfOpen({ currentTarget }: SyntheticEvent<HTMLDetailsElement>) {
  if (currentTarget.open) reveal(currentTarget);
}

/** Shrinking would scroll the list under the pointer, and so change what is pointed at, for ever. */
function NeverShrinking({ children }: { children: ReactNode }) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (element.current) element.current.style.minHeight = `${element.current.offsetHeight}px`;
  });
  return <div ref={element}>{children}</div>;
}

function nameOf({ sheets, scene, sides }: View, id: string) {
  const named = [
    ...sheets,
    ...(scene?.tokens ?? []),
    ...(scene?.terrain ?? []),
    ...(scene?.markers ?? []),
    ...sides.flatMap(({ cards }) => cards),
  ];
  return named.find((each) => each.id === id)?.name ?? id;
}

/** Stands in the list for a token that has several options. */
function Anchor({ anchor, view, aim }: { anchor: string; view: View; aim: Aim }) {
  const sheet = view.sheets.find(({ id }) => id === anchor);
  return (
    <button
      type="button"
      className="option anchor"
      data-anchor={anchor}
      aria-expanded={aim.chooser === anchor}
      onClick={() => aim.choose(anchor)}
    >
      {sheet && <Portrait art={sheet.art} team={sheet.team} />}
      <span>
        {nameOf(view, anchor)}
        <small>{aim.optionsOn(anchor).length} choices</small>
      </span>
    </button>
  );
}
