import { useEffect, useMemo, useState } from "react";
import type { Line, Replay, View } from "../api/types";
import { millisecondsFor, moved } from "../table/pace";
import type { Beat } from "../table/session";
import { patched } from "./patch";

/** The table at the end of a step, and how many lines of the log had been written by then. */
interface Stop {
  /** The step that wrote its lines. Playing on starts there, to ask the silent choices again. */
  first: number;
  step: number;
  view: View;
  told: number;
}

const QUICKEST = 60;

/** A replay's place: at a stop, or while it plays, some lines past one. */
export function useReel(replay: Replay, firstStep?: number) {
  const { stops, log } = useMemo(() => unroll(replay), [replay]);
  const placeOf = (wanted: number) => stops.filter(({ step }) => step < wanted).length;
  // A stop may span several steps, and playing on must start from the very one that was asked for.
  const [asked, setAsked] = useState(firstStep || undefined);
  const [told, setTold] = useState(
    () => (firstStep ? (stops[placeOf(firstStep)] ?? stops.at(-1)) : opening(stops))?.told ?? 0,
  );
  const [playing, setPlaying] = useState(false);
  const line = playing ? log[told - 1] : undefined;
  const milliseconds = Math.max(line ? millisecondsFor(line) : 0, QUICKEST);
  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(
      () => (told < log.length ? setTold(told + 1) : setPlaying(false)),
      milliseconds,
    );
    return () => clearTimeout(timer);
  }, [playing, told, log, milliseconds]);

  const place = stops.findLastIndex((stop) => stop.told <= (line ? told - 1 : told));
  const stop = stops[place] as Stop;
  const lines = useMemo(() => log.slice(0, told), [log, told]);
  const beat: Beat | undefined = line && { line, number: told, milliseconds };
  const goTo = (wanted: number) => {
    setPlaying(false);
    setAsked(undefined);
    setTold(stops[Math.max(0, Math.min(wanted, stops.length - 1))]?.told ?? 0);
  };
  return {
    place,
    last: stops.length - 1,
    step: asked !== undefined && placeOf(asked) === place ? asked : stop.first,
    view: lines.slice(stop.told).reduce(moved, stop.view),
    lines,
    beat,
    playing,
    goTo,
    goToStep(wanted: number) {
      goTo(placeOf(wanted));
      setAsked(wanted);
    },
    toggle() {
      if (playing) return goTo(place + 1);
      if (told === log.length) setTold(0);
      setPlaying(true);
    },
  };
}

/** An empty board is skipped: the replay opens once both sides have deployed. */
function opening([first, ...later]: Stop[]) {
  if (first?.view.scene?.tokens.length !== 0) return first;
  return later.find(({ view }) => view.clock !== first.view.clock) ?? later.at(-1);
}

/** A step that says nothing joins the stop before it. */
function unroll({ start, steps }: Replay) {
  let view = start as unknown as View;
  const stops: Stop[] = [{ first: 0, step: 0, view, told: 0 }];
  const log: Line[] = [];
  for (const [index, { lines, patch }] of steps.entries()) {
    view = patched(view, patch);
    log.push(...lines);
    const step = index + 1;
    const joined = lines.length ? undefined : stops.pop();
    stops.push({ first: joined?.first ?? step, step, view, told: log.length });
  }
  return { stops, log };
}
