import { lazy, Suspense, useState } from "react";
import type { Ending, Screen, Sheet } from "../../api/types";
import { Emblem, Portrait } from "../../art/Figure";
import { useTeam } from "../../art/livery";
import { links } from "../../routes";
import { Dialog } from "../../ui/Dialog";
import { Bar } from "../../ui/figures";
import { capital } from "../../ui/words";

const Review = lazy(() => import("./Review"));
const DEFEAT = "Defeat";

export function headline({ room, teams, seat }: Screen, { winners, draw }: Ending) {
  if (draw) return "A draw";
  const won = teams.filter(({ name, seats }) =>
    [name, ...seats].some((each) => winners.includes(each)),
  );
  const people = teams.filter(({ seats }) => seats.some((each) => room.mine.includes(each)));
  if (people.length === 1 || !won.length)
    return won.some(({ seats }) => seats.includes(seat ?? "")) ? "Victory" : DEFEAT;
  return `Victory for ${won.map(({ name }) => name).join(" and ")}`;
}

export function EndScreen({
  screen,
  ending,
  onClose,
}: {
  screen: Screen;
  ending: Ending;
  onClose: () => void;
}) {
  const most = Math.max(...ending.units.flatMap(({ dealt, taken }) => [dealt, taken]));
  const [reviewing, setReviewing] = useState(false);
  const title = headline(screen, ending);
  const luck = ending.luck.filter(({ expected }) => expected > 0);
  const nameOf = (seat: string) =>
    ending.units.find(({ id }) => id === seat)?.name ?? capital(seat);
  return (
    <Dialog title={title} className={`ending${title === DEFEAT ? " lost" : ""}`} onClose={onClose}>
      <p className="reason">{capital(ending.reason)}</p>
      <button type="button" aria-expanded={reviewing} onClick={() => setReviewing(!reviewing)}>
        {reviewing ? "Show each unit’s damage" : "Where did it turn?"}
      </button>
      <Suspense>{reviewing && <Review table={screen.table.id} seat={screen.seat} />}</Suspense>
      {!reviewing && ending.units.length > 0 && (
        <table>
          <thead>
            <tr>
              <th scope="col">Unit</th>
              <th scope="col">Damage dealt</th>
              <th scope="col">Damage taken</th>
            </tr>
          </thead>
          <tbody>
            {ending.units
              .toSorted((a, b) => b.dealt - a.dealt)
              .map((unit) => (
                <Tally
                  key={unit.id}
                  unit={unit}
                  most={most}
                  sheet={screen.view.sheets.find(({ id }) => id === unit.id)}
                />
              ))}
          </tbody>
        </table>
      )}
      {!reviewing && luck.length > 0 && (
        <section className="luck" aria-label="Luck">
          {luck.map(({ seat, expected, rolled }) => (
            <p key={seat}>
              <span>
                <Emblem team={seat} /> {nameOf(seat)}’s luck
              </span>
              <b>
                {(rolled / expected - 1).toLocaleString(undefined, {
                  style: "percent",
                  signDisplay: "exceptZero",
                })}
              </b>
              <small>
                {capital(ending.luck_measure)} rolled: {rolled.toLocaleString()}, against{" "}
                {expected.toFixed(1)} expected
              </small>
            </p>
          ))}
        </section>
      )}
      {!reviewing && luck.length > 0 && (
        <p className="note">
          Here all rolls count alike. “Where did it turn?” weighs each by what hung on it.
        </p>
      )}
      <div className="buttons">
        {screen.room.is_host && (
          <a className="button primary" href={links.setup(screen.table.game)}>
            New game
          </a>
        )}
        <a className="button" href={links.replay(screen.table.id)}>
          Replay
        </a>
        <button type="button" onClick={onClose}>
          Look at the table
        </button>
        {screen.room.is_host && (
          <a className="button" href={links.home}>
            Home
          </a>
        )}
      </div>
    </Dialog>
  );
}

function Tally({
  unit,
  most,
  sheet,
}: {
  unit: Ending["units"][number];
  most: number;
  sheet?: Sheet;
}) {
  return (
    <tr className={useTeam(sheet?.team).className}>
      <th scope="row">
        {sheet && <Portrait art={sheet.art} team={sheet.team} />}
        <span>
          {unit.name}
          <small>{sheet?.status}</small>
        </span>
      </th>
      {[unit.dealt, unit.taken].map((value, index) => (
        <td key={index}>
          {value.toLocaleString()}
          <Bar value={value} most={most} />
        </td>
      ))}
    </tr>
  );
}
