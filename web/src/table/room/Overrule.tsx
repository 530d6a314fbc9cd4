import { type SubmitEvent, useState } from "react";
import { server } from "../../api/server";
import { type Controls, GAME_MASTER, type Screen } from "../../api/types";
import { useLoad } from "../../api/useLoad";
import { Switch } from "../../ui/Switch";
import { capital } from "../../ui/words";
import { facesIn } from "../prompt/RealDice";
import type { Session } from "../session";
import type { Picking } from "../stage/Board";

interface Props {
  screen: Screen;
  session: Session;
  pick: (picking: Picking) => void;
}

export function Overrule({ screen, session, pick }: Props) {
  const { room, seat, revision } = screen;
  const { value: controls, error } = useLoad(`${seat} ${revision}`, () => server.controls(screen));
  if (!controls) return error && <p className="refusal">{error}</p>;
  const parts = { screen, session, controls };
  return (
    <div className="overrule">
      {room.is_game_master ? (
        <label className="field">
          Look as
          <select value={seat ?? ""} onChange={({ target }) => session.lookAs(target.value)}>
            <option value={GAME_MASTER}>The game master</option>
            {room.seats.map(({ seat }) => (
              <option key={seat}>{seat}</option>
            ))}
          </select>
        </label>
      ) : (
        <p className="note">
          Each change is logged, and needs the consent of everyone else who plays.
        </p>
      )}
      <details>
        <summary>Correct a roll</summary>
        <p className="note">
          {controls.rolls.length
            ? "The latest is first. Type new faces: play goes back to that roll, and on from there."
            : "Nothing has been rolled lately."}
        </p>
        {controls.rolls.map((roll) => (
          <Correction
            key={`${roll.step} ${roll.fed} ${roll.faces}`}
            roll={roll}
            session={session}
          />
        ))}
      </details>
      <details>
        <summary>Rewind to just before…</summary>
        <div className="options">
          {controls.steps.map(({ step, text }) => (
            <button
              key={step}
              type="button"
              className="option"
              onClick={() => session.override({ do: "rewind", step })}
            >
              {text}
            </button>
          ))}
        </div>
      </details>
      <div className="buttons">
        <button
          type="button"
          disabled={!controls.can_undo}
          onClick={() => session.override({ do: "undo-override" })}
        >
          Undo the last override
        </button>
        <button
          type="button"
          onClick={() => session.arrange((at) => server.download(at, "scenario"))}
        >
          Save as a scenario
        </button>
      </div>
      {!screen.ending && <Values {...parts} pick={pick} />}
    </div>
  );
}

const DEEDS = {
  move: "Move",
  add: "Add one like it",
  remove: "Remove",
  hide: "Hide",
  reveal: "Reveal",
} as const;

function Values({ screen, session, controls, pick }: Props & { controls: Controls }) {
  const { sheets } = screen.view;
  const names = new Map([
    ...sheets.map(({ id, name }) => [id, name] as const),
    ...controls.values.map(({ owner, owner_name }) => [owner, owner_name] as const),
  ]);
  const [chosen, setChosen] = useState("");
  const [first = ""] = names.keys();
  const owner = names.has(chosen) ? chosen : first;
  const unit = sheets.find(({ id }) => id === owner)?.id;
  const act = (deed: keyof typeof DEEDS, unit: string) =>
    deed === "move" || deed === "add"
      ? pick({
          label: `${capital(deed)} ${names.get(owner)}: pick a spot.`,
          onPick: (to) => session.override({ do: deed, unit, to }),
        })
      : session.override({ do: deed, unit });
  return (
    <>
      <label className="field">
        Change
        <select value={owner} onChange={({ target }) => setChosen(target.value)}>
          {[...names].map(([id, name]) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {unit && (
        <div className="buttons">
          {(Object.keys(DEEDS) as (keyof typeof DEEDS)[])
            .filter((deed) => controls.can.includes(deed))
            .map((deed) => (
              <button key={deed} type="button" onClick={() => act(deed, unit)}>
                {DEEDS[deed]}
              </button>
            ))}
        </div>
      )}
      <div>
        {controls.values
          .filter((value) => value.owner === owner)
          .map((value) => (
            <Value
              key={`${value.id} ${value.value}`}
              {...value}
              set={(to) => session.override({ do: "set", id: value.id, value: to })}
            />
          ))}
      </div>
    </>
  );
}

function Value({
  label,
  value,
  least,
  most,
  set,
}: Controls["values"][number] & { set: (to: number | boolean) => void }) {
  const [typed, setTyped] = useState(`${value}`);
  if (typeof value === "boolean") return <Switch label={label} on={value} onChange={set} />;
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    set(Number(typed));
  };
  return (
    <form className="field" onSubmit={submit}>
      <span>{label}</span>
      {typed !== `${value}` && <button type="submit">Set</button>}
      <input
        type="number"
        aria-label={label}
        required
        min={least}
        max={most}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
    </form>
  );
}

function Correction({ roll, session }: { roll: Controls["rolls"][number]; session: Session }) {
  const was = roll.faces.join(" ");
  const [typed, setTyped] = useState(was);
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    session.override({
      do: "roll",
      step: roll.step,
      fed: roll.fed,
      faces: facesIn(typed, roll.sides),
    });
  };
  return (
    <form className="field" onSubmit={submit}>
      <span>{roll.label}</span>
      {typed !== was && <button type="submit">Correct</button>}
      <input
        aria-label={roll.label}
        inputMode="numeric"
        size={Math.max(was.length, 4)}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
    </form>
  );
}
