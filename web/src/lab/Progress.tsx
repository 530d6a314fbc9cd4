import type { RunInfo } from "./api";

export const KINDS = { simulate: "Simulation", compare: "Comparison", price: "Pricing" } as const;

export function timeLeft(seconds: number) {
  if (seconds < 60) return `${Math.ceil(seconds / 5) * 5} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

export function Progress({ run }: { run: RunInfo }) {
  const { state, played, total, seconds_left } = run;
  const count = `${played.toLocaleString("en")} of ${total.toLocaleString("en")} games`;
  const words = {
    waiting: "Waiting for the run before it",
    running: seconds_left ? `${count} · about ${timeLeft(seconds_left)} left` : count,
    stopped: `Stopped at ${count}`,
    finished: `Finished: ${count}`,
  };
  return (
    <div className="lab-progress" data-progress={state}>
      {state !== "finished" && <progress aria-label="Games played" value={played} max={total} />}
      <small>{words[state]}</small>
    </div>
  );
}
