import type { ReactNode } from "react";
import { Portrait } from "../../art/Figure";
import { changed, type Data, dataOf, listOf, nameOf, numberOf, textOf } from "../../hangar/data";
import { Fields, Panel, Panels } from "../../hangar/form/Fields";
import { Flaws, pathKey } from "../../hangar/form/Flaws";
import { Part } from "../../hangar/form/Part";
import { PickButton } from "../../hangar/form/Picker";
import { type BuilderProps, useLookup, type Workshop } from "../../hangar/workshop";
import { IconButton } from "../../ui/Icon";
import "./hangar.css";

const SLOTS = ["electronics", "fcs", "generator", "base"];
const MOUNTS = ["core", "left_arm", "right_arm"];
const OWN_KEYS = [...SLOTS, ...MOUNTS, "gear", "left_payloads", "right_payloads"];

/** An Anvil as its Components, with the Gear on each mount. */
function Anvil(props: BuilderProps) {
  const { schema, data, path, onChange } = props;
  const { chassis = "biped" } = useLookup("bases")(data.base).data;
  const part = (key: string) => (
    <Part
      schema={schema.properties?.[key] ?? {}}
      value={data[key]}
      path={[...path, key]}
      label={schema.properties?.[key]?.title ?? key}
      onChange={(value) => onChange(changed(data, { [key]: value }))}
    />
  );
  return (
    <>
      <Panel title="Frame">
        <div className="ml-doll">
          <Portrait art={`anvil-${chassis}`} team="" />
          {SLOTS.map((key) => (
            <div key={key}>
              <h4>{schema.properties?.[key]?.title}</h4>
              {part(key)}
            </div>
          ))}
        </div>
        <Flaws path={path} whole={false} />
        <Flaws path={[...path, "gear"]} whole={false} />
      </Panel>
      {MOUNTS.map((key) => (
        <Mount key={key} {...props} mount={key}>
          {part(key)}
        </Mount>
      ))}
      <Panels {...props} except={OWN_KEYS} />
    </>
  );
}

function Mount({
  mount,
  children,
  ...props
}: BuilderProps & { mount: string; children: ReactNode }) {
  const { schema, data, path, onChange } = props;
  const field = schema.properties?.[mount];
  const component = useLookup(field?.["x-kind"])(data[mount]).data;
  const [weaponOf, equipmentOf] = [useLookup("weapons"), useLookup("equipment")];
  const gear = listOf(data.gear).map(dataOf);
  const set = (next: Data[]) => onChange(changed(data, { gear: next }));
  const sizeOf = (it: Data) =>
    numberOf((it.weapon ? weaponOf(it.weapon) : equipmentOf(it.equipment)).data.size) || 1;
  const used = gear.reduce((sum, it) => sum + (it.mount === mount ? sizeOf(it) : 0), 0);
  const hardpoints = numberOf(component.hardpoints);
  const suits = ({ data: it }: { data: Data }) => used + (numberOf(it.size) || 1) <= hardpoints;
  const payloads = mount.replace("arm", "payloads");
  return (
    <Panel title={field?.title ?? mount}>
      {children}
      {payloads !== mount && (
        <Payloads
          weapon={weaponOf(component.weapon).data}
          chosen={data[payloads]}
          onChange={(value) => onChange(changed(data, { [payloads]: value }))}
        />
      )}
      {payloads !== mount && <Flaws path={[...path, payloads]} />}
      <div className="ml-gear">
        <p className="ml-hardpoints">
          {Array.from({ length: Math.max(used, hardpoints) }, (_, index) => (
            <i key={index} className={index >= hardpoints ? "over" : index < used ? "full" : ""} />
          ))}
          <small>
            {hardpoints || used ? `${used} of ${hardpoints} Hardpoints` : "No Hardpoints"}
          </small>
        </p>
        {gear.map(
          (piece, index) =>
            piece.mount === mount && (
              <Piece
                key={index}
                schema={schema.properties?.gear?.items ?? {}}
                data={piece}
                path={[...path, "gear", index]}
                onChange={(next) => set(gear.with(index, next))}
                onRemove={() => set(gear.toSpliced(index, 1))}
              />
            ),
        )}
        {hardpoints > 0 && (
          <div className="buttons">
            <PickButton
              kind="weapons"
              suits={suits}
              onPick={({ id }) => set([...gear, { mount, weapon: id }])}
            >
              Add weapon
            </PickButton>
            <PickButton
              kind="equipment"
              suits={suits}
              onPick={({ id }) => set([...gear, { mount, equipment: id }])}
            >
              Add equipment
            </PickButton>
          </div>
        )}
      </div>
    </Panel>
  );
}

function Piece({ onRemove, ...props }: BuilderProps & { onRemove: () => void }) {
  const { schema, data, path, onChange } = props;
  const key = data.weapon ? "weapon" : "equipment";
  const gear = useLookup(data.weapon ? "weapons" : "equipment")(data[key]).data;
  return (
    <div className="item" data-path={pathKey(path)}>
      <Part
        schema={{ ...schema.properties?.[key], optional: false }}
        value={data[key]}
        path={[...path, key]}
        label="Gear"
        onChange={(value) => onChange(changed(data, { [key]: value, payloads: undefined }))}
      >
        <IconButton icon="close" label={`Remove ${nameOf(gear)}`} onClick={onRemove} />
      </Part>
      <Payloads
        weapon={gear}
        chosen={data.payloads}
        onChange={(payloads) => onChange(changed(data, { payloads }))}
      />
      {!!(gear.capacity || listOf(data.chipsets).length) && (
        <Fields {...props} keys={["chipsets"]} />
      )}
      <Flaws path={path} whole={false} />
      <Flaws path={[...path, "mount"]} />
      <Flaws path={[...path, "payloads"]} />
    </div>
  );
}

/** What each Magazine is loaded with, where there is a choice. */
function Payloads({
  weapon,
  chosen,
  onChange,
}: {
  weapon: Data;
  chosen: unknown;
  onChange: (names?: string[]) => void;
}) {
  const names = listOf(weapon.payloads).map((it) => nameOf(dataOf(it)) || "Standard");
  const given = listOf(chosen).map(textOf);
  if (names.length < 2)
    return (
      given.length > 0 && (
        <button type="button" onClick={() => onChange(undefined)}>
          Unload {given.join(" and ")}
        </button>
      )
    );
  const loaded = names
    .slice(0, weapon.dual_feed ? 2 : 1)
    .map((usual, index) => given[index] ?? usual);
  return loaded.map((payload, index) => (
    <fieldset key={index} className="chips" aria-label={`Magazine ${index + 1}`}>
      <small>Magazine{loaded.length > 1 && ` ${index + 1}`}</small>
      {names.map((name) => (
        <button
          key={name}
          type="button"
          aria-pressed={name === payload}
          onClick={() => onChange(loaded.with(index, name))}
        >
          {name}
        </button>
      ))}
    </fieldset>
  ));
}

const Unit = (props: BuilderProps) =>
  props.schema.properties?.core ? <Anvil {...props} /> : <Panels {...props} kind="units" />;

export default {
  drawn: ["hexes", "zones", "hiding"],
  builders: { units: Unit },
  groups: {
    units: {
      About: "type art height weight steps independent_steps special_errors",
      Movement: "chassis cruise flank ceiling initiative manoeuvre_cost chassis_abilities",
      "Defence and power": "defence flanking_defence output capacity refresh_cost",
    },
  },
} satisfies Workshop;
