import type { ReactNode } from "react";
import type { Entry } from "../../api/library";
import { changed, type Data, dataOf, listOf, numberOf, textOf } from "../../hangar/data";
import { Panel, Panels } from "../../hangar/form/Fields";
import { Flaws, pathKey, useFlaws } from "../../hangar/form/Flaws";
import { Part } from "../../hangar/form/Part";
import { spelledOut } from "../../hangar/form/schema";
import { FigureLine } from "../../hangar/Gist";
import { type BuilderProps, useEntries, useLookup, type Workshop } from "../../hangar/workshop";
import { Icon, IconButton } from "../../ui/Icon";
import { plain } from "../../ui/words";
import { silhouettes } from "./mechs";
import "./hangar.css";

type Rack = "weapons" | "equipment";

/** A mech as a frame's spaces, filled from the catalogue. */
function Mech({ schema, data: written, path, onChange }: BuilderProps) {
  const { properties: fields = {} } = schema;
  const data = written.size
    ? changed(written, { size: undefined, frame: `size-${written.size}` })
    : written;
  const set = (changes: Data) => onChange(changed(data, changes));
  const [frameOf, weaponOf, equipmentOf] = [
    useLookup("frames"),
    useLookup("weapons"),
    useLookup("equipment"),
  ];
  const catalogue = {
    weapons: useEntries("weapons") ?? [],
    equipment: useEntries("equipment") ?? [],
  };
  const frames = useEntries("frames") ?? [];
  const frame = frameOf(data.frame);
  const mountSchema = fields.weapons?.items ?? {};
  const mounts = listOf(data.weapons).map((mount) => spelledOut(mountSchema, mount));
  const racks = { weapons: mounts as unknown[], equipment: listOf(data.equipment) };

  const spacesOf = (part: Data) => part.size ?? dataOf(part.spaces)[textOf(frame.data.size_class)];
  const fitted = [
    ...mounts.map((mount, index) => ({
      rack: "weapons" as Rack,
      index,
      part: weaponOf(mount.weapon).data,
    })),
    ...racks.equipment.map((item, index) => ({
      rack: "equipment" as Rack,
      index,
      part: equipmentOf(item).data,
    })),
  ];
  const size = numberOf(frame.data.size);
  const used = fitted.reduce((sum, { part }) => sum + numberOf(spacesOf(part)), 0);
  const remove = (rack: Rack, index: number) => set({ [rack]: racks[rack].toSpliced(index, 1) });
  const fit = (rack: Rack, { id }: Entry) =>
    set({ [rack]: [...racks[rack], rack === "weapons" ? { weapon: id } : id] });
  const removal = (rack: Rack, index: number) => (
    <IconButton
      icon="close"
      label={`Remove ${rack === "weapons" ? "Weapon" : "Equipment"} ${index + 1}`}
      onClick={() => remove(rack, index)}
    />
  );

  return (
    <>
      <Panel title="Size" path={[...path, "frame"]}>
        <div className="mt-sizes">
          {frames.map((each) => (
            <button
              key={each.id}
              type="button"
              aria-pressed={each === frame.entry}
              onClick={() => set({ frame: each.id })}
            >
              <b>{textOf(each.data.size)}</b>
              <small>{each.own ? "Yours" : plain(textOf(each.data.size_class))}</small>
            </button>
          ))}
        </div>
        <div
          className="mt-spaces"
          role="img"
          aria-label={`${used} of ${size} spaces filled`}
          style={{ gridTemplateColumns: `repeat(${Math.max(size, used, 1)}, minmax(0, 1fr))` }}
        >
          {fitted.map(({ rack, index, part }) => {
            const spaces = numberOf(spacesOf(part));
            return (
              spaces > 0 && (
                <span
                  key={`${rack}${index}`}
                  className={rack}
                  style={{ gridColumn: `span ${spaces}` }}
                  title={textOf(part.name)}
                >
                  {textOf(part.name)}
                </span>
              )
            );
          })}
          {Array.from({ length: Math.max(0, size - used) }, (_, index) => (
            <span key={index} />
          ))}
          {Array.from({ length: Math.max(size, used) }, (_, index) => (
            <i key={index} className={index < size ? "" : "over"}>
              {index + 1}
            </i>
          ))}
        </div>
        <Flaws path={path} whole={false} />
      </Panel>

      {(["weapons", "equipment"] as const).map((rack) => (
        <Panel key={rack} title={plain(rack)} path={[...path, rack]}>
          <div className="list">
            {racks[rack].map((item, index) => {
              const here = [...path, rack, index];
              const replace = (next: unknown) => set({ [rack]: racks[rack].with(index, next) });
              if (rack === "equipment")
                return (
                  <Part
                    key={index}
                    schema={fields.equipment?.items ?? {}}
                    value={item}
                    path={here}
                    label={`Equipment ${index + 1}`}
                    onChange={replace}
                  >
                    {removal(rack, index)}
                  </Part>
                );
              const mount = dataOf(item);
              return (
                <Mount key={index} schema={mountSchema} data={mount} path={here} onChange={replace}>
                  {removal(rack, index)}
                </Mount>
              );
            })}
          </div>
          <div className="mt-catalogue">
            {catalogue[rack].map((entry) => {
              const spaces = spacesOf(entry.data);
              const fits = typeof spaces === "number" && used + spaces <= size;
              return (
                <button
                  key={entry.id}
                  type="button"
                  className={fits ? "" : "tight"}
                  onClick={() => fit(rack, entry)}
                >
                  <span>
                    <Icon name="plus" /> <span className="spoken">Fit </span>
                    <b>{entry.name}</b>
                    <span className="mt-pips" title={`${spaces ?? "No"} spaces`}>
                      {spaces === undefined
                        ? "–"
                        : Array.from({ length: numberOf(spaces) }, (_, pip) => <i key={pip} />)}
                    </span>
                  </span>
                  {rack === "weapons" ? (
                    <FigureLine appraisal={entry.appraisal} />
                  ) : (
                    <small>{benefitOf(entry.data)}</small>
                  )}
                </button>
              );
            })}
          </div>
        </Panel>
      ))}
      <Panels
        schema={schema}
        data={data}
        path={path}
        onChange={onChange}
        except={["frame", "weapons", "equipment"]}
      />
    </>
  );
}

const benefitOf = ({ hits, hex_move, system }: Data) =>
  [hits && `+${hits} hits`, hex_move && `+${hex_move} hex move`].filter(Boolean).join(", ") ||
  plain(textOf(system));

/** The choice of ammunition shows once one is loaded, or the rules ask for it. */
function Mount({ schema, data, path, onChange, children }: BuilderProps & { children: ReactNode }) {
  const isAsked = useFlaws([...path, "ammo"]).length > 0;
  const ammunition = schema.properties?.ammo?.enum ?? [];
  return (
    <div className="item" data-path={pathKey(path)}>
      <Part
        schema={schema.properties?.weapon ?? {}}
        value={data.weapon}
        path={[...path, "weapon"]}
        label={`Weapon ${Number(path.at(-1)) + 1}`}
        onChange={(weapon) => onChange(changed(data, { weapon }))}
      >
        {children}
      </Part>
      {(isAsked || !!data.ammo) && (
        <fieldset className="chips" aria-label="Ammunition">
          <small>Ammunition</small>
          {ammunition.map((ammo) => (
            <button
              key={`${ammo}`}
              type="button"
              aria-pressed={ammo === data.ammo}
              onClick={() =>
                onChange(changed(data, { ammo: ammo === data.ammo ? undefined : ammo }))
              }
            >
              {`${ammo}`}
            </button>
          ))}
        </fieldset>
      )}
      <Flaws path={[...path, "ammo"]} />
      <Flaws path={path} whole={false} />
    </div>
  );
}

export default {
  builders: { units: Mech },
  arts: Object.keys(silhouettes).filter((art) => !art.endsWith("-down")),
} satisfies Workshop;
