import { server } from "../api/server";
import type { Screen } from "../api/types";
import { useLoad } from "../api/useLoad";
import type { Session } from "../table/session";
import { Dialog } from "../ui/Dialog";

const MOST_LISTED = 8;

interface Props {
  screen: Screen;
  session: Session;
  onClose: () => void;
}

/** Takes back an entry although dice have been rolled since. */
export function Rewind({ screen, session, onClose }: Props) {
  const { value: controls, error } = useLoad(`${screen.revision}`, () => server.controls(screen));
  return (
    <Dialog title="Go back to just before…" onClose={onClose}>
      <p className={error ? "refusal" : "note"}>
        {error ?? "This is logged, and players on other phones are asked to agree."}
      </p>
      <div className="options">
        {controls?.steps.slice(0, MOST_LISTED).map(({ step, text }) => (
          <button
            key={step}
            type="button"
            className="option"
            onClick={() => {
              session.override({ do: "rewind", step });
              onClose();
            }}
          >
            {text}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
