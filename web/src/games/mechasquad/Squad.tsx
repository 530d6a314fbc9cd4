import { type FormEvent, useState } from "react";
import { Dialog } from "../../ui/Dialog";
import type { PlayProps } from "../plugin";
import { paintOf } from "./art";
import { PilotSheet } from "./PilotSheet";
import { type Pilot, pageOf } from "./page";
import type { Pencil } from "./pencil";

/** The active pilot's sheet, with tabs for looking at the others'. */
export function Squad({ play, pencil }: { play: PlayProps; pencil: Pencil }) {
  const { pilots, turn } = pageOf(play.view);
  const [looking, setLooking] = useState<{ at: string; during: unknown }>();
  const [signing, setSigning] = useState(false);
  const seat = looking?.during === play.prompt ? looking.at : turn.seat;
  const pilot = pilots.find((each) => each.seat === seat);
  return (
    pilot && (
      <section
        className="sq-pilot"
        style={paintOf(pilots.indexOf(pilot))}
        aria-label={`${pilot.alias}'s sheet`}
      >
        <header>
          <h2 title={pilot.name}>{pilot.alias}</h2>
          {pilot.seat === play.seat && (
            <button type="button" className="quiet" onClick={() => setSigning(true)}>
              Rename
            </button>
          )}
          {pilots.length > 1 && (
            <nav aria-label="Pilots">
              {pilots.map((each, index) => (
                <button
                  key={each.seat}
                  type="button"
                  className={each.standing ? "" : "out"}
                  aria-label={`${each.seat}, ${each.alias}${each.standing ? "" : ", out"}`}
                  style={paintOf(index)}
                  title={each.alias}
                  aria-pressed={each === pilot}
                  onClick={() => setLooking({ at: each.seat, during: play.prompt })}
                >
                  {index + 1}
                </button>
              ))}
            </nav>
          )}
        </header>
        <PilotSheet pilot={pilot} pencil={seat === turn.seat ? pencil : undefined} />
        {signing && (
          <Signing pilot={pilot} command={play.command} onClose={() => setSigning(false)} />
        )}
      </section>
    )
  );
}

interface SigningProps {
  pilot: Pilot;
  command: PlayProps["command"];
  onClose: () => void;
}

function Signing({ pilot, command, onClose }: SigningProps) {
  const sign = (event: FormEvent<HTMLFormElement>) => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    command({ do: "sign", name: form.get("name") || null, alias: form.get("alias") });
    onClose();
  };
  return (
    <Dialog title="Sign your sheet" onClose={onClose}>
      <form className="sq-signing" onSubmit={sign}>
        <label className="field">
          Name <input name="name" defaultValue={pilot.name} maxLength={80} />
        </label>
        <label className="field">
          Alias <input name="alias" defaultValue={pilot.alias} maxLength={80} required />
        </label>
        <p className="note">The ink dries once the dice in hand have been played.</p>
        <button type="submit" className="primary">
          Sign
        </button>
      </form>
    </Dialog>
  );
}
