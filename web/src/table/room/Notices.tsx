import { server } from "../../api/server";
import type { Line, Rule, Screen } from "../../api/types";
import { Dialog } from "../../ui/Dialog";
import { IconButton } from "../../ui/Icon";
import { capital } from "../../ui/words";
import { Log } from "../panels/Log";
import type { Session, Shown } from "../session";

interface Props {
  screen: Screen;
  session: Session;
  shown: Shown;
}

/** The one most pressing thing that the table has to say. */
export function Notice({ screen, session, shown }: Props) {
  const { proposal, fault, mine } = screen.room;
  if (shown.offline && !shown.error)
    return (
      <div className="toast" role="status">
        <p>The connection is lost. Reconnecting…</p>
      </div>
    );
  if (fault)
    return (
      <div className="toast bad" role="alert">
        <p>{fault}</p>
        <button type="button" onClick={() => session.arrange((at) => server.download(at, "save"))}>
          Download
        </button>
        <button type="button" onClick={session.resume}>
          Try again
        </button>
      </div>
    );
  const message = shown.error ?? shown.notice;
  if (message)
    return (
      <div className={`toast${shown.error ? " bad" : ""}`} role="alert">
        <p>{message}</p>
        {shown.error && !screen.prompt && screen.next !== "elsewhere" && (
          <button type="button" onClick={session.refresh}>
            Try again
          </button>
        )}
        <IconButton icon="close" label="Dismiss" onClick={session.dismiss} />
      </div>
    );
  const asked = screen.table.waiting_for;
  if (screen.next === "person" && asked && !shown.busy && !proposal)
    return (
      <div className="toast" role="status">
        <p>It is your move as {capital(asked)}.</p>
        <button type="button" onClick={() => session.lookAs(asked)}>
          Play {capital(asked)}
        </button>
      </div>
    );
  if (!proposal) return null;
  const voter = proposal.waiting_for.find((seat) => mine.includes(seat));
  const objector = voter ?? mine.find((seat) => seat === proposal.by);
  return (
    <div className="toast" role="alert">
      <p>
        {capital(proposal.by)} asks to {proposal.text}.{" "}
        {!voter && <small>Waiting for {proposal.waiting_for.join(", ")}.</small>}
      </p>
      {voter && (
        <button type="button" className="primary" onClick={() => session.vote(voter, true)}>
          Agree
        </button>
      )}
      {objector && (
        <button type="button" onClick={() => session.vote(objector, false)}>
          {voter ? "Refuse" : "Withdraw"}
        </button>
      )}
    </div>
  );
}

/** What happened since the seat's last choice, for a player who has just come back. */
export function Recap({
  lines,
  rules,
  close,
}: {
  lines?: Line[];
  rules: Rule[];
  close: () => void;
}) {
  return (
    lines && (
      <Dialog title="Since your last move" className="recap" onClose={close}>
        <Log lines={lines} rules={rules} />
        <button type="button" className="primary" onClick={close}>
          To the table
        </button>
      </Dialog>
    )
  );
}
