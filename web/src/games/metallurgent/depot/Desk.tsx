import { useState } from "react";
import { upload } from "../../../api/http";
import { Portrait } from "../../../art/Figure";
import { Confirm } from "../../../ui/Dialog";
import { FileButton } from "../../../ui/FileButton";
import { IconButton } from "../../../ui/Icon";
import type { Catalogue, Plan } from "../own";
import { PlanForm } from "./PlanForm";
import { Card, Choose, kindName, type RoomProps } from "./parts";

interface Props extends RoomProps {
  catalogue: Catalogue;
}

const numbers = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, index) => ({
    id: `${first + index}`,
    label: `${first + index}`,
  }));

/** Where a Coordinator writes the Operation as it goes. */
export function Desk(room: RoomProps) {
  const { view, depot, send } = room;
  const [wanted, setWanted] = useState<string>();
  const [like, setLike] = useState<string>();
  const [dropping, setDropping] = useState(false);
  if (!depot.desk) return null;
  const { plans, catalogue } = depot.desk;
  const props = { ...room, catalogue };
  const plan = plans.find(({ key }) => key === wanted) ?? plans[0];
  const place = plan ? plans.indexOf(plan) : 0;
  const move = (to?: number) => {
    setWanted(plan?.key);
    send({ do: "move-sortie", sortie: plan?.key, to });
  };
  const template = like ?? catalogue.sorties[0]?.id ?? "";
  return (
    <>
      <div className="depot-crew">
        {plans.map(({ key, title }, index) => (
          <button
            key={key}
            type="button"
            aria-pressed={key === plan?.key}
            onClick={() => setWanted(key)}
          >
            <span>
              <small>Sortie {depot.reports.length + index + 1}</small>
              {title}
            </span>
          </button>
        ))}
      </div>
      <div className="depot-columns wide-first">
        <div>
          {plan ? (
            <>
              <div className="depot-row">
                <h2 className="grow">{plan.title}</h2>
                <IconButton
                  icon="back"
                  label="Play it earlier"
                  disabled={!place}
                  onClick={() => move(place - 1)}
                />
                <IconButton
                  icon="forward"
                  label="Play it later"
                  disabled={place === plans.length - 1}
                  onClick={() => move(place + 1)}
                />
                <IconButton icon="bin" label="Drop this Sortie" onClick={() => setDropping(true)} />
              </div>
              <Opposition {...props} plan={plan} />
              <PlanForm
                key={plan.key}
                plan={plan}
                catalogue={catalogue}
                scene={place ? null : view.scene}
                send={send}
              />
            </>
          ) : (
            <p>No Sortie is left. Add one to go on, or end the Operation.</p>
          )}
        </div>
        <div>
          <Card title="Add a Sortie">
            <Choose
              label="Start from"
              value={template}
              choices={catalogue.sorties}
              onChange={setLike}
            />
            <div className="depot-row">
              <button type="button" onClick={() => send({ do: "add-sortie", like: template })}>
                Add it
              </button>
              <FileButton
                onFile={async (file) => send({ do: "upload-sortie", ...(await upload(file)) })}
              >
                From a file
              </FileButton>
            </div>
          </Card>
          <Grants {...props} />
          <Roster {...props} />
        </div>
      </div>
      {dropping && (
        <Confirm
          title={`Drop ${plan?.title}?`}
          verb="Drop it"
          onConfirm={() => move()}
          onClose={() => setDropping(false)}
        >
          It is taken out of the Operation, with all that you have written for it.
        </Confirm>
      )}
    </>
  );
}

function Opposition({ plan, catalogue, send }: Props & { plan: Plan }) {
  const [unit, setUnit] = useState("tank");
  const [count, setCount] = useState("1");
  const [arrives, setArrives] = useState("1");
  const [key, setKey] = useState(false);
  const add = () =>
    send({
      do: "add-platoon",
      sortie: plan.key,
      units: Array(Number(count)).fill(unit),
      arrives: Number(arrives),
      key,
    });
  return (
    <Card title={`Opposition: ${plan.strength}`}>
      {plan.platoons.map(({ name, arts, detail }, platoon) => (
        <div key={platoon} className="depot-row nowrap">
          <Portrait art={arts[0] ?? ""} team="Coordinator" />
          <p className="grow">
            <b>{name}</b>
            <br />
            <small>{detail}</small>
          </p>
          <IconButton
            icon="close"
            label={`Remove ${name}`}
            onClick={() => send({ do: "drop-platoon", sortie: plan.key, platoon })}
          />
        </div>
      ))}
      <div className="depot-form">
        <Choose label="Unit" value={unit} choices={catalogue.units} onChange={setUnit} />
        <Choose label="How many" value={count} choices={numbers(1, 4)} onChange={setCount} />
        <Choose label="From Round" value={arrives} choices={numbers(1, 10)} onChange={setArrives} />
        <label className="depot-row">
          <input type="checkbox" checked={key} onChange={({ target }) => setKey(target.checked)} />{" "}
          Key Platoon
        </label>
        <button type="button" onClick={add}>
          Add a Platoon
        </button>
      </div>
    </Card>
  );
}

function Grants({ catalogue, send }: Props) {
  const [kind, setKind] = useState("weapon");
  const [wanted, setWanted] = useState<string>();
  const parts = catalogue.parts[kind] ?? [];
  const part = (parts.find(({ id }) => id === wanted) ?? parts[0])?.id ?? "";
  const kinds = Object.keys(catalogue.parts).map((id) => ({ id, label: kindName(id) }));
  return (
    <Card title="Grant a part">
      <div className="depot-form">
        <Choose label="Kind" value={kind} choices={kinds} onChange={setKind} />
        <Choose label="Part" value={part} choices={parts} onChange={setWanted} />
      </div>
      <button type="button" onClick={() => send({ do: "grant-part", part: { [kind]: part } })}>
        Put it in the stores
      </button>
    </Card>
  );
}

function Roster({ depot, catalogue, send }: Props) {
  const [anvil, setAnvil] = useState(catalogue.anvils[0]?.id ?? "");
  return (
    <Card title="Pilots">
      {depot.members.map(({ seat, pilot, actions }) => (
        <div key={seat} className="depot-row depot-acts" data-seat-row={seat}>
          <p className="grow">
            <b>{pilot.name}</b>
            <br />
            <small>
              MARA {pilot.mara} · Downtime {actions}
            </small>
          </p>
          <button type="button" onClick={() => send({ do: "grant-xp", to: seat, xp: 1 })}>
            +1 XP
          </button>
          <button type="button" onClick={() => send({ do: "grant-xp", to: seat, actions: 1 })}>
            +1 Downtime
          </button>
        </div>
      ))}
      <Choose
        label="A late joiner’s Anvil"
        value={anvil}
        choices={catalogue.anvils}
        onChange={setAnvil}
      />
      <button type="button" onClick={() => send({ do: "admit", anvil })}>
        Admit a late joiner
      </button>
      <small>The host then gives the new seat a link, or a player, under People.</small>
    </Card>
  );
}
