import { server } from "../../api/server";
import type { Review as Reviewed } from "../../api/types";
import { useLoad } from "../../api/useLoad";
import { useTeam } from "../../art/livery";
import { links } from "../../routes";
import { capital } from "../../ui/words";
import "./review.css";

const [WIDTH, HEIGHT, LEFT, EDGE] = [560, 190, 40, 14];

const points = (share: number) => Math.abs(Math.round(share * 100));
const signed = (share: number) => `${points(share) ? (share < 0 ? "−" : "+") : ""}${points(share)}`;

/** It takes seconds to work out, and the replay shows again what the end screen showed. */
let latest: { table: string; seat?: string | null; review: Reviewed } | undefined;

async function reviewOf(table: string, seat?: string | null) {
  if (latest?.table !== table || (seat && seat !== latest.seat))
    latest = { table, seat, review: await server.review(table, seat) };
  return latest.review;
}

interface Props {
  table: string;
  seat?: string | null;
  /** In a replay: the step on show, and how to go to another. */
  reel?: { step: number; goToStep: (step: number) => void };
}

/** A finished game's chances over time, its turning points, and what the dice had to do with it. */
export default function Review({ table, seat, reel }: Props) {
  const { value: review, error } = useLoad(table, () => reviewOf(table, seat));
  const { className } = useTeam(review?.team);
  if (!review)
    return <p className={error ? "refusal" : "note"}>{error ?? "Playing every roll again…"}</p>;
  const { team, moments, start } = review;
  const luck = moments.reduce((sum, moment) => sum + moment.luck, 0);
  const play = (moments.at(-2)?.chances ?? start) - start - luck + (moments.at(-1)?.luck ?? 0);
  const turns = moments.filter((moment) => moment.is_turning_point);
  const largest = Math.max(...turns.map(({ change }) => Math.abs(change)));
  const before = (step: number) => ({
    href: links.replay(table, step - 1),
    onClick: () => reel?.goToStep(step - 1),
  });
  return (
    <section className={`review ${className}`} aria-label="How the game turned">
      <Chart review={review} step={reel?.step} />
      <p>
        The dice changed {team}’s chances by <b>{signed(luck)}</b> points, and the choices and
        forces by <b>{signed(play)}</b>. Pick a turning point to go to just before it, and play on
        from there.
      </p>
      <ol>
        {turns.map(({ step, round, text, change, luck, last_move }) => (
          <li key={step}>
            <a {...before(step)}>
              Round {round}: {capital(text)}
            </a>
            <small>
              {Math.abs(change) === largest && <b>The biggest swing: </b>}
              {signed(change)} points. {cause(change, luck)}{" "}
              {change < 0 && last_move && (
                <a {...before(last_move)}>Go to {team}’s move before it</a>
              )}
            </small>
          </li>
        ))}
      </ol>
      <small>
        The chances are the bots’ estimate. Luck here is each roll against the same choices with
        other dice, so one roll that mattered outweighs many that did not.
      </small>
    </section>
  );
}

function cause(change: number, luck: number) {
  const usual = `usual dice give ${signed(change - luck)}`;
  if (luck / change > 0.5) return `${change < 0 ? "Bad" : "Good"} luck: ${usual}.`;
  if (luck / change > 0.25) return `Partly the dice, and more the choices: ${usual}.`;
  return `Not the dice, but the choices that led here: ${usual}.`;
}

function Chart({ review: { team, moments, start }, step }: { review: Reviewed; step?: number }) {
  const x = (place: number) => LEFT + ((WIDTH - LEFT - EDGE) * place) / (moments.length || 1);
  const y = (chance: number) => EDGE + (HEIGHT - 3 * EDGE) * (1 - Math.max(0, Math.min(1, chance)));
  const path = (chances: number[]) => chances.map((each, n) => `${x(n)},${y(each)}`).join(" ");
  const line = path([start, ...moments.map(({ chances }) => chances)]);
  let luck = 0;
  const unlucky = moments.slice(0, -1).map((moment) => {
    luck += moment.luck;
    return moment.chances - luck;
  });
  const rounds = moments.flatMap(({ round }, n) => (round > (moments[n - 1]?.round ?? 0) ? n : []));
  const every = Math.ceil(rounds.length / 12);
  const turns = moments.flatMap((moment, n) => (moment.is_turning_point ? n : []));
  const now = x(moments.filter((moment) => moment.step <= (step ?? 0)).length);
  return (
    <figure>
      <figcaption>
        <span className="actual">{team}’s chances of winning</span>
        <span className="usual">With usual dice</span>
      </figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={`${team}’s chances by round`}>
        {[0, 0.5, 1].map((chance) => (
          <g key={chance}>
            <line x1={LEFT} x2={WIDTH - EDGE} y1={y(chance)} y2={y(chance)} />
            <text x={LEFT - 6} y={y(chance) + 4} textAnchor="end">
              {chance * 100}%
            </text>
          </g>
        ))}
        {rounds
          .filter((_, n) => n % every === 0)
          .map((place) => (
            <text key={place} x={x(place + 1)} y={HEIGHT - 8} textAnchor="middle">
              R{moments[place]?.round}
            </text>
          ))}
        <polygon points={`${x(0)},${y(0.5)} ${line} ${x(moments.length)},${y(0.5)}`} />
        <polyline className="usual" points={path([start, ...unlucky])} />
        <polyline className="actual" points={line} />
        {step !== undefined && <line className="now" x1={now} x2={now} y1={y(0)} y2={y(1)} />}
        {turns.map((place, n) => (
          <g
            key={place}
            className="turning"
            transform={`translate(${x(place + 1)} ${y(moments[place]?.chances ?? 0)})`}
          >
            <circle r="10" />
            <text y="4.5" textAnchor="middle">
              {n + 1}
            </text>
          </g>
        ))}
      </svg>
    </figure>
  );
}
