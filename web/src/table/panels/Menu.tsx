import { useState } from "react";
import { server } from "../../api/server";
import type { Screen } from "../../api/types";
import { PrintButton } from "../../files/PrintButton";
import { usePlugin } from "../../games/plugin";
import { links } from "../../routes";
import { Confirm, Dialog } from "../../ui/Dialog";
import { capital } from "../../ui/words";
import type { Session } from "../session";
import { OrderPicker } from "./OrderPicker";
import { SpeedPicker } from "./SpeedPicker";

const BOARD_KEYS = [
  ["Enter", "Confirm, or take the default"],
  ["Arrows", "Move the cursor; with Shift, pan"],
  ["Space", "Act at the cursor; with Shift, add a leg"],
  ["N", "Next unit to choose; with Shift, any unit"],
  ["Q E", "Turn left, turn right"],
  ["+ − 0", "Zoom in, out, to the whole board"],
  ["A R", "Ranges and arcs; ruler"],
  ["P", "Look here: show the others a spot"],
  ["G", "The same attack again"],
];
const COMMON_KEYS = [
  ["H", "Hint"],
  ["T", "Put away a tip"],
  ["U", "Undo"],
  ["Esc", "Clear or close"],
];

export function Menu({
  screen,
  session,
  overrule,
  onClose,
}: {
  screen: Screen;
  session: Session;
  overrule: () => void;
  onClose: () => void;
}) {
  const [conceding, setConceding] = useState(false);
  const keys = usePlugin(screen.table.game).value?.keys ?? BOARD_KEYS;
  const plays = screen.room.mine.includes(screen.seat ?? "");
  if (conceding) {
    return (
      <Confirm
        title="Concede this game?"
        verb="Concede"
        onClose={onClose}
        onConfirm={() => session.command({ do: "concede" })}
      >
        {capital(screen.seat ?? "")} gives up, and the game ends.
      </Confirm>
    );
  }
  return (
    <Dialog title={screen.table.title} onClose={onClose}>
      <SpeedPicker />
      {screen.orders.length > 0 && !screen.ending && (
        <details>
          <summary>Standing orders</summary>
          {screen.orders.map((order) => (
            <OrderPicker key={order.id} order={order} giveOrders={session.orders} />
          ))}
        </details>
      )}
      {screen.guide.length > 0 && (
        <details>
          <summary>The guide’s tips</summary>
          <dl className="tips">
            {screen.guide.map(({ title, text }) => (
              <div key={title}>
                <dt>{title}</dt>
                <dd>{text}</dd>
              </div>
            ))}
          </dl>
        </details>
      )}
      <details>
        <summary>Keys</summary>
        <dl className="keys">
          {[...keys, ...COMMON_KEYS].map(([key, meaning]) => (
            <div key={key}>
              <dt>
                <kbd>{key}</kbd>
              </dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      </details>
      <div className="buttons">
        <a className="button" href={links.replay(screen.table.id)}>
          Replay
        </a>
        <button type="button" onClick={() => session.arrange((at) => server.download(at, "save"))}>
          Download {screen.room.is_host || screen.ending ? "the save" : "my replay"}
        </button>
        <PrintButton
          about="The map and the sheets as they stand, with only what you may know."
          print={(paper) => server.print(screen, paper)}
        />
        {plays && !screen.room.has_game_master && (
          <button
            type="button"
            onClick={() => {
              onClose();
              overrule();
            }}
          >
            Overrule something
          </button>
        )}
        {plays && !screen.ending && (
          <button type="button" className="danger" onClick={() => setConceding(true)}>
            Concede
          </button>
        )}
      </div>
    </Dialog>
  );
}
