import { type ComponentType, useState } from "react";
import { Confirm } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { Scroller } from "../../../ui/Scroller";
import type { PlayProps } from "../../plugin";
import { type Depot as DepotView, ownOf } from "../own";
import { AfterAction } from "./AfterAction";
import { Bay } from "./Bay";
import { Briefing } from "./Briefing";
import { Desk } from "./Desk";
import { PilotRoom } from "./PilotRoom";
import { looseEnds, type RoomProps } from "./parts";
import { Training } from "./Training";
import "./depot.css";
import "./bay.css";
import "./pilot.css";

/** All that is done between two Sorties. */
export default function Depot(play: PlayProps) {
  const { depot } = ownOf(play.view);
  return depot ? <Rooms key={play.seat} {...play} depot={depot} /> : null;
}

function Rooms({ view, seat, command, depot }: PlayProps & { depot: DepotView }) {
  const isPlaying = !!seat && seat in depot.ready_labels;
  const me = isPlaying ? depot.members.find((member) => member.seat === seat) : undefined;
  const rooms: [string, ComponentType<RoomProps>, unknown][] = [
    ["Desk", Desk, isPlaying && depot.desk],
    ["After Action", AfterAction, depot.reports.length],
    ["Briefing", Briefing, depot.next],
    ["Bay", Bay, true],
    ["Pilot", PilotRoom, true],
    ["Skills", Training, me && depot.syllabus.specs.length],
  ];
  const open = rooms.filter(([, , isOpen]) => isOpen);
  const [wanted, setWanted] = useState<string>();
  const [name, Room = Bay] = open.find(([title]) => title === wanted) ?? open[0] ?? [];
  const props = { view, depot, me, send: command };
  return (
    <div className="depot">
      <header>
        <nav aria-label="Between Sorties">
          {open.map(([title]) => (
            <button
              key={title}
              type="button"
              aria-pressed={title === name}
              onClick={() => setWanted(title)}
            >
              {title}
            </button>
          ))}
        </nav>
        {isPlaying && <ReadyButton {...props} seat={seat} />}
      </header>
      <Scroller key={name} className="depot-room" aria-label="Open room">
        <Room {...props} />
      </Scroller>
    </div>
  );
}

function ReadyButton({ depot, me, send, seat }: RoomProps & { seat: string }) {
  const [asking, setAsking] = useState(false);
  const label = depot.ready_labels[seat] ?? "Ready";
  const ends = me ? looseEnds(me, depot) : [];
  const ready = () => send({ do: "ready" });
  if (depot.ready.includes(seat))
    return (
      <button type="button" onClick={() => send({ do: "ready", ready: false })}>
        Ready. Wait for me
      </button>
    );
  return (
    <>
      <button
        type="button"
        className={depot.next && me?.rig.grounded ? "danger" : "primary"}
        onClick={() => (ends.length && depot.next ? setAsking(true) : ready())}
      >
        <Icon name="play" /> {label}
      </button>
      {asking && (
        <Confirm
          title="Leave these undone?"
          verb="Go anyway"
          onConfirm={ready}
          onClose={() => setAsking(false)}
        >
          {ends.join(" ")}
        </Confirm>
      )}
    </>
  );
}
