import { memo, useLayoutEffect, useRef, useState } from "react";
import type { Line, Rule } from "../../api/types";
import { useTeam } from "../../art/livery";
import { Pools } from "../../ui/Dice";
import { Sums } from "../../ui/figures";
import { RuleText } from "../../ui/Reference";

const PAGE = 120;

export const Log = memo(function Log({ lines, rules }: { lines: Line[]; rules: Rule[] }) {
  const list = useRef<HTMLDivElement>(null);
  const follows = useRef(true);
  const scrolled = useRef(0);
  // The browser scrolls back too, whenever the pane is taller for an instant.
  const handled = useRef(false);
  const handle = () => {
    handled.current = true;
  };
  const [most, setMost] = useState(PAGE);
  useLayoutEffect(() => {
    const element = list.current;
    if (!element || !lines.length) return;
    const follow = () => {
      if (follows.current) {
        element.scrollTo(0, element.scrollHeight);
        handled.current = element.matches(":active");
      }
      // Dropping old lines moves the end up, which is not the reader scrolling back.
      scrolled.current = element.scrollTop;
    };
    follow();
    const watcher = new ResizeObserver(follow);
    watcher.observe(element);
    return () => watcher.disconnect();
  }, [lines]);
  const first = Math.max(0, lines.length - most);
  return (
    <div
      ref={list}
      className="log"
      role="log"
      aria-label="Log"
      onWheel={handle}
      onPointerDown={handle}
      onTouchMove={handle}
      onKeyDown={handle}
      onFocus={handle}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        const atEnd = scrollHeight - scrollTop - clientHeight < 30;
        // Only the reader scrolling back lets go of the end.
        if (atEnd || (handled.current && scrollTop < scrolled.current)) follows.current = atEnd;
        scrolled.current = scrollTop;
      }}
    >
      {first > 0 && (
        <button type="button" onClick={() => setMost(most + PAGE * 4)}>
          Show earlier lines
        </button>
      )}
      {!lines.length && (
        <p className="note">
          What happens is written here. Open a line to see its dice, its sums and its rule.
        </p>
      )}
      {lines.slice(first).map((line, index) => (
        <Entry key={first + index} line={line} rules={rules} />
      ))}
    </div>
  );
});

const Entry = memo(function Entry({ line, rules }: { line: Line; rules: Rule[] }) {
  const [open, setOpen] = useState(false);
  const ruleOf = (slug: string) => rules.find((rule) => rule.slug === slug);
  const rule = open && ruleOf(line.rule);
  const entry = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => {
    if (open) entry.current?.scrollIntoView({ block: "nearest" });
  }, [open]);
  return (
    <details
      ref={entry}
      className={`line ${line.weight} ${useTeam(line.seat).className}`}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>
        {line.text}
        {line.pools.length > 0 && (
          <span className="rolled">
            <Pools pools={line.pools} />
          </span>
        )}
      </summary>
      {open && <Sums sums={line.sums} explain={(slug) => ruleOf(slug)?.text ?? ""} />}
      {rule && <RuleText rule={rule} />}
    </details>
  );
});
