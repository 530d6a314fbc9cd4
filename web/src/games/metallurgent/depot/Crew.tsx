import { useState } from "react";
import { Portrait } from "../../../art/Figure";
import type { RoomProps } from "./parts";

/** Whose Anvil or record is being looked at, and the strip that changes that. */
export function useCrew({ depot, me }: RoomProps) {
  const [seat, setSeat] = useState(me?.seat);
  const member = depot.members.find((each) => each.seat === seat) ?? depot.members[0];
  const strip = depot.members.length > 1 && (
    <div className="depot-crew">
      {depot.members.map((each) => (
        <button
          key={each.seat}
          type="button"
          aria-pressed={each === member}
          onClick={() => setSeat(each.seat)}
        >
          <Portrait art={each.rig.art} team={each.seat} />
          <span>
            {each.pilot.name}
            <small>{each === me ? `${each.rig.name} · yours` : each.rig.name}</small>
          </span>
        </button>
      ))}
    </div>
  );
  return { member, strip };
}
