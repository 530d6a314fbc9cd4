import { useState } from "react";
import { Portrait } from "../../../art/Figure";
import { Dialog } from "../../../ui/Dialog";
import { Meter, Stats } from "../../../ui/figures";
import type { Piece, Station } from "../own";
import { useCrew } from "./Crew";
import { PieceCard, Spare } from "./Pieces";
import { ActButton, Choose, type Command, counted, type RoomProps } from "./parts";

const GEAR = ["weapon", "equipment"];
const SHELVES: Record<string, string[]> = {
  Components: ["core", "base", "arm", "generator", "electronics", "fcs"],
  Weapons: ["weapon"],
  Equipment: ["equipment"],
  Chipsets: ["chipset"],
  Vehicles: ["vehicle"],
};

/** The place that a spare is being chosen for: a slot, or the id of a Radio or an LCA. */
interface Want {
  title: string;
  target: string;
  gear: boolean;
}

export function Bay(props: RoomProps) {
  const { depot, me, send } = props;
  const { member, strip } = useCrew(props);
  const [want, setWant] = useState<Want>();
  if (!member) return null;
  const { rig } = member;
  const isMine = member === me;
  const spares = depot.stores.filter(
    ({ id, kind }) =>
      GEAR.includes(kind) === want?.gear &&
      me?.rig.fits[id]?.some((it) => it.target === want.target),
  );
  const fit = (command: Command) => {
    setWant(undefined);
    send(command);
  };
  const station = (each: Station) => (
    <StationCard key={each.slot} {...props} station={each} choose={isMine ? setWant : undefined} />
  );
  const isMount = ({ slot }: Station) => slot === "core" || slot.endsWith("_arm");
  return (
    <>
      {strip}
      <section className="depot-anvil" aria-label={rig.name}>
        <Portrait art={rig.art} team={member.seat} />
        <div className="depot-stack">
          <h2>{rig.name}</h2>
          {rig.grounded && <p className="refusal">It cannot deploy. {rig.grounded}</p>}
          <div className="depot-gauges team-0">
            {rig.gauges.map((gauge) => (
              <Meter key={gauge.label} gauge={gauge} />
            ))}
          </div>
          <Stats stats={rig.stats} />
        </div>
        {me && (
          <div className="depot-services">
            <h4>{me.actions ? counted(me.actions, "Downtime action") : "No Downtime actions"}</h4>
            {me.rig.services
              .filter(({ target }) => target === member.seat)
              .map((act) => (
                <ActButton key={act.label} act={act} send={send} />
              ))}
            <small>
              Patch restores AP. Repair, on a damaged part, lifts one Step. Refitting is free.
            </small>
          </div>
        )}
      </section>
      <div className="depot-stations mounts">{rig.stations.filter(isMount).map(station)}</div>
      <div className="depot-stations">{rig.stations.filter((it) => !isMount(it)).map(station)}</div>
      <Stores {...props} />
      {want && (
        <Dialog title={want.title} className="depot-chooser" onClose={() => setWant(undefined)}>
          {spares.map((piece) => (
            <Spare key={piece.id} piece={piece} me={me} send={fit} target={want.target} />
          ))}
          {!spares.length && <p>The stores have nothing of that kind.</p>}
        </Dialog>
      )}
    </>
  );
}

interface StationProps extends RoomProps {
  station: Station;
  /** Missing for somebody else's Anvil. */
  choose?: (want: Want) => void;
}

function StationCard({ station, choose, me, send }: StationProps) {
  const { slot, label, part, hardpoints, gear } = station;
  const change = choose && (
    <button
      type="button"
      onClick={() => choose({ title: `Choose: ${label}`, target: slot, gear: false })}
    >
      {part ? "Change" : "Choose"}
    </button>
  );
  const fitted = (piece: Piece) => (
    <PieceCard key={piece.id} piece={piece} me={me} send={send}>
      {piece === part && change}
      {choose && (
        <button
          type="button"
          className="quiet"
          onClick={() => send({ do: "remove", piece: piece.id })}
        >
          Remove
        </button>
      )}
      {choose && <Loading piece={piece} send={send} choose={choose} />}
    </PieceCard>
  );
  return (
    <section className={`depot-station ${slot}`} aria-label={label}>
      <h4>
        {label}
        {hardpoints && (
          <span>
            {hardpoints.value} / {hardpoints.most} Hardpoints
          </span>
        )}
      </h4>
      {part ? fitted(part) : <div className="depot-empty">Empty {change}</div>}
      <div className="depot-gear">
        {gear.map(fitted)}
        {choose && hardpoints && hardpoints.value < hardpoints.most && (
          <button
            type="button"
            className="depot-empty"
            onClick={() => choose({ title: `Gear for the ${label}`, target: slot, gear: true })}
          >
            Add Gear
          </button>
        )}
      </div>
    </section>
  );
}

/** Its Payloads and its Chipsets. */
function Loading({
  piece,
  send,
  choose,
}: Pick<RoomProps, "send"> & { piece: Piece; choose: (want: Want) => void }) {
  const { id, name, magazines, chipsets, capacity } = piece;
  const loaded = magazines.map((magazine) => magazine.loaded);
  return (
    <>
      {magazines.map(({ choices }, place) => (
        <Choose
          key={place}
          label="Payload"
          value={loaded[place] ?? ""}
          choices={choices.map((label) => ({ id: label, label }))}
          onChange={(payload) =>
            send({ do: "payloads", piece: id, payloads: loaded.with(place, payload) })
          }
        />
      ))}
      {chipsets.map((chipset, place) => (
        <button
          key={place}
          type="button"
          title="Unload"
          onClick={() => send({ do: "unload", piece: id, place })}
        >
          {chipset} ×
        </button>
      ))}
      {chipsets.length < capacity && (
        <button
          type="button"
          onClick={() =>
            choose({ title: `A Chipset for the ${name}`, target: `${id}`, gear: false })
          }
        >
          Load a Chipset
        </button>
      )}
    </>
  );
}

function Stores({ depot, me, send }: RoomProps) {
  const shelves = Object.entries(SHELVES)
    .map(([name, kinds]) => ({
      name,
      pieces: depot.stores.filter(({ kind }) => kinds.includes(kind)),
    }))
    .filter(({ pieces }) => pieces.length);
  const fresh = depot.stores.filter((piece) => piece.is_new);
  if (fresh.length) shelves.unshift({ name: "New", pieces: fresh });
  const [wanted, setWanted] = useState<string>();
  const shelf = shelves.find(({ name }) => name === wanted) ?? shelves[0];
  return (
    <section className="depot-stack" aria-label="Stores">
      <div className="depot-row">
        <h2 className="grow">Stores</h2>
        <div className="segments">
          {shelves.map(({ name }) => (
            <button
              key={name}
              type="button"
              aria-pressed={name === shelf?.name}
              onClick={() => setWanted(name)}
            >
              {name}
            </button>
          ))}
        </div>
      </div>
      <div className="depot-stations">
        {shelf?.pieces.map((piece) => (
          <Spare key={piece.id} piece={piece} me={me} send={send} />
        ))}
      </div>
      {!shelf && <p className="note">The shelves are bare.</p>}
    </section>
  );
}
