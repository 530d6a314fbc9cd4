import { type SubmitEvent, useEffect, useRef, useState } from "react";
import { server } from "../../api/server";
import type { Said, Screen } from "../../api/types";
import { useLoad } from "../../api/useLoad";
import { useTeam } from "../../art/livery";
import { Pools } from "../../ui/Dice";
import { useRemembered } from "../../ui/preferences";
import type { Session, Shown } from "../session";

const NOTHING: Said[] = [];

export function useTalk(screen: Screen, { talk }: Shown) {
  return useLoad(`${screen.seat} ${talk}`, () => server.talk(screen)).value ?? NOTHING;
}

/** It is remembered, so that what was said while a player was away is not missed. */
export function useUnread({ table }: Screen, heard: Said[], isReading: boolean) {
  const [read, setRead] = useRemembered(`read.${table.id}`, "");
  const latest = heard.length ? `${heard.length} ${heard.at(-1)?.text}` : read;
  if (isReading && read !== latest) setRead(latest);
  return read !== latest;
}

export const hasTeammates = ({ teams, seat, room }: Screen) =>
  teams.length > 1 &&
  room.mine.includes(seat ?? "") &&
  teams.some(({ seats }) => seats.length > 1 && seats.includes(seat ?? ""));

export function Talk({
  screen,
  session,
  heard,
}: {
  screen: Screen;
  session: Session;
  heard: Said[];
}) {
  const [text, setText] = useState("");
  const [dice, setDice] = useState("2d6");
  const [teamOnly, setTeamOnly] = useState(false);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    if (heard.length) list.current?.scrollTo(0, list.current.scrollHeight);
  }, [heard]);
  const say = async (roll?: string) => {
    const remark = { text, dice: roll, team_only: teamOnly && hasTeammates(screen) };
    if ((await session.arrange((at) => server.say(at, remark))) !== null) setText("");
  };
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    if (text.trim()) say();
  };
  return (
    <form className="talk" aria-label="Talk" onSubmit={submit}>
      <ol ref={list} aria-live="polite">
        {heard.map((said, index) => (
          <Remark key={index} said={said} />
        ))}
      </ol>
      <div>
        <input
          aria-label="Message, or the label of a roll"
          placeholder="Say something"
          maxLength={500}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <button type="submit">Send</button>
      </div>
      <div>
        {hasTeammates(screen) && (
          <button type="button" aria-pressed={teamOnly} onClick={() => setTeamOnly(!teamOnly)}>
            Team only
          </button>
        )}
        <input
          aria-label="Dice to roll"
          value={dice}
          onChange={({ target }) => setDice(target.value)}
        />
        <button type="button" onClick={() => say(dice)}>
          Roll
        </button>
      </div>
    </form>
  );
}

function Remark({ said: { by, text, team, pool } }: { said: Said }) {
  return (
    <li className={useTeam(by).className}>
      <b>{by}</b> {team && <small>(team) </small>}
      {text} {pool && <Pools pools={[pool]} />}
    </li>
  );
}
