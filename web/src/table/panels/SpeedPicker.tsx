import { useRemembered } from "../../ui/preferences";
import { capital } from "../../ui/words";
import { SPEED, SPEEDS, USUAL_SPEED } from "../pace";

export function SpeedPicker() {
  const [speed, setSpeed] = useRemembered(SPEED, USUAL_SPEED);
  return (
    <fieldset className="speed">
      <legend>Animation speed</legend>
      <div className="segments">
        {[...SPEEDS.keys()].map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === speed}
            onClick={() => setSpeed(name)}
          >
            {capital(name)}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
