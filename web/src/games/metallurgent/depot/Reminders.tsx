import type { PlayProps } from "../../plugin";
import { ownOf } from "../own";
import { looseEnds } from "./parts";

export default function Reminders({ view, seat }: PlayProps) {
  const { depot } = ownOf(view);
  const me = depot?.members.find((member) => member.seat === seat);
  if (!depot) return null;
  const ends = me ? looseEnds(me, depot) : [];
  return (
    <div className="depot-reminders">
      <ul>
        {ends.map((text) => (
          <li key={`${text}`}>{text}</li>
        ))}
      </ul>
      <p className="note">
        Everyone can work at once. {depot.next ? "The Sortie starts" : "The Operation ends"} when
        all are ready.
      </p>
    </div>
  );
}
