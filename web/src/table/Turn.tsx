import type { ReactNode } from "react";
import { isHuman, type Prompt, type Screen, type View } from "../api/types";
import { Emblem, Portrait } from "../art/Figure";
import { useTeam } from "../art/livery";
import { Meter, Stats } from "../ui/figures";
import { capital } from "../ui/words";
import { headline } from "./panels/EndScreen";
import { SpeedPicker } from "./panels/SpeedPicker";

interface Props {
  screen: Screen;
  view: View;
  prompt: Prompt | null;
  mover: string | null;
  children: ReactNode;
}

/** Whose move it is and what is asked, over whatever answers it. */
export function Turn({ screen, view, prompt, mover, children }: Props) {
  const unit = prompt
    ? prompt.token
    : !screen.ending && view.scene?.tokens.find(({ active }) => active)?.id;
  const sheet = view.sheets.find(({ id }) => id === unit);
  const colour = useTeam(sheet?.team).className;
  const { player, connected } = screen.room.seats.find(({ seat }) => seat === mover) ?? {};
  const isBot = !!player && !isHuman(player);
  const elsewhere = screen.next === "elsewhere";
  const who = screen.ending
    ? "Game over"
    : `${capital(mover ?? "")} · ${prompt ? "your move" : isBot ? `${player} bot` : elsewhere && !connected ? "away" : "playing"}`;
  const what = screen.ending
    ? headline(screen, screen.ending)
    : (prompt?.text ??
      (isBot
        ? "The bot is playing"
        : elsewhere
          ? `Waiting for ${capital(mover ?? "")}`
          : "Playing it out"));
  return (
    <section className={`turn ${useTeam(mover).className}`} aria-label="What is asked">
      <header>
        {prompt && sheet && <Portrait art={sheet.art} team={sheet.team} />}
        <div aria-live="polite">
          <small>
            {mover && <Emblem team={mover} />} {who}
          </small>
          <h2 className={prompt || screen.ending ? "" : "waiting"}>{what}</h2>
        </div>
      </header>
      {children}
      {!prompt && sheet && (
        <div className={`forecast ${colour}`}>
          <h3>
            <Portrait art={sheet.art} team={sheet.team} /> {sheet.name} <small>{sheet.kind}</small>
          </h3>
          {sheet.gauges.slice(0, 1).map((gauge) => (
            <Meter key={gauge.label} gauge={gauge} />
          ))}
          <Stats stats={sheet.stats} />
        </div>
      )}
      {!screen.ending && isBot && <SpeedPicker />}
    </section>
  );
}
