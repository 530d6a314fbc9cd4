import { useState } from "react";
import type { Entry } from "../../api/library";
import {
  changed,
  type Data,
  dataOf,
  listOf,
  moved,
  nameOf,
  numberOf,
  textOf,
} from "../../hangar/data";
import { EntryForm, Fields, Panel, Panels } from "../../hangar/form/Fields";
import { Flaws, pathKey, useFlaws } from "../../hangar/form/Flaws";
import { PickButton } from "../../hangar/form/Picker";
import { FigureLine } from "../../hangar/Gist";
import { LineUp } from "../../hangar/Thumbnail";
import { type BuilderProps, useLookup, type Workshop } from "../../hangar/workshop";
import { IconButton } from "../../ui/Icon";
import { plain } from "../../ui/words";
import "./hangar.css";

/** An army as it lies on a table: a row of force cards for each squadron. */
function Army(props: BuilderProps) {
  const { schema, data, path, onChange } = props;
  const [factionOf, cardOf] = [useLookup("factions"), useLookup("cards")];
  const faction = nameOf(factionOf(data.faction).data);
  const serves = (card: Data) => nameOf(factionOf(card.faction).data) === faction;
  const squadrons = listOf(data.squadrons).map(dataOf);
  const set = (next: Data[]) => onChange(changed(data, { squadrons: next }));
  const roster = schema.properties?.squadrons?.items ?? {};
  return (
    <>
      <Panel title="Army">
        <Fields {...props} keys={["faction", "limit"]} />
      </Panel>
      <Panel title="Squadrons" path={[...path, "squadrons"]}>
        {squadrons.map((squadron, index) => {
          const { family } = cardOf(squadron.card).data;
          return (
            <Squadron
              key={index}
              schema={roster}
              data={squadron}
              path={[...path, "squadrons", index]}
              suits={({ data: card }) =>
                serves(card) && card.type !== "core" && (card.family ?? family) === family
              }
              onChange={(next) => set(squadrons.with(index, next))}
              onRemove={() => set(squadrons.toSpliced(index, 1))}
              onRaise={index ? () => set(moved(squadrons, index, index - 1)) : undefined}
            />
          );
        })}
        <PickButton
          kind="cards"
          suits={({ data: card }) => serves(card) && card.type === "core"}
          onPick={({ id }) => set([...squadrons, { card: id }])}
        >
          Add a core card
        </PickButton>
      </Panel>
      <Panels {...props} except={["faction", "limit", "squadrons"]} />
    </>
  );
}

interface SquadronProps extends BuilderProps {
  suits: (card: Entry) => boolean;
  onRemove: () => void;
  onRaise?: () => void;
}

function Squadron({ suits, onRemove, onRaise, ...props }: SquadronProps) {
  const { schema, data, path, onChange } = props;
  const cardOf = useLookup("cards");
  const unitOf = useLookup("units");
  const attached = listOf(data.attached).map(dataOf);
  const attach = (next: Data[]) =>
    onChange(changed(data, { attached: next.length ? next : undefined }));
  const title = `Squadron ${Number(path.at(-1)) + 1}`;
  const members = [data, ...attached]
    .flatMap(({ card }) => listOf(cardOf(card).data.mecha).map(dataOf))
    .flatMap(({ unit, count }) =>
      Array<string>(Math.min(numberOf(count), 24) || 1).fill(nameOf(unitOf(unit).data)),
    );
  return (
    <fieldset className="rt-squadron" aria-label={title} data-path={pathKey(path)}>
      <div className="part-line">
        <input
          aria-label={`Name of ${title}`}
          placeholder={title}
          maxLength={80}
          value={textOf(data.name)}
          onChange={({ target }) => onChange(changed(data, { name: target.value || undefined }))}
        />
        <IconButton
          icon="up"
          label={`Move ${title} up`}
          disabled={!onRaise}
          onClick={() => onRaise?.()}
        />
        <IconButton icon="close" label={`Remove ${title}`} onClick={onRemove} />
      </div>
      <div className="rt-cards">
        <ForceCard {...props} members={members} />
        {attached.map((purchase, index) => (
          <ForceCard
            key={index}
            schema={schema}
            data={purchase}
            path={[...path, "attached", index]}
            members={members}
            onChange={(next) => attach(attached.with(index, next))}
            onRemove={() => attach(attached.toSpliced(index, 1))}
          />
        ))}
        <PickButton
          kind="cards"
          suits={suits}
          onPick={({ id }) => attach([...attached, { card: id }])}
        >
          Attach a card
        </PickButton>
      </div>
      <Flaws path={path} whole={false} />
      <Flaws path={[...path, "attached"]} whole={false} />
    </fieldset>
  );
}

function ForceCard({
  schema,
  data,
  path,
  members,
  onChange,
  onRemove,
}: BuilderProps & { members: string[]; onRemove?: () => void }) {
  const card = useLookup("cards")(data.card).data;
  const [unitOf, upgradeOf] = [useLookup("units"), useLookup("upgrades")];
  const [altering, setAltering] = useState(false);
  const name = nameOf(card) || textOf(data.card);
  const upgradeName = (upgrade: unknown) => nameOf(upgradeOf(upgrade).data);
  const bought = listOf(data.upgrades);
  const toggle = (upgrade: unknown, on: boolean) => {
    const others = bought.filter((it) => upgradeName(it) !== upgradeName(upgrade));
    const upgrades = on ? [...others, upgrade] : others;
    onChange(changed(data, { upgrades: upgrades.length ? upgrades : undefined }));
  };
  const listed = listOf(card.built_in).map(dataOf);
  const strays = bought.filter(
    (it) => !listed.some(({ upgrade }) => upgradeName(upgrade) === upgradeName(it)),
  );
  const isFlawed = useFlaws(onRemove ? path : [...path, "card"]).length > 0;
  return (
    <article
      className={`rt-card ${textOf(card.type)}${altering ? " altering" : ""}${isFlawed ? " flawed" : ""}`}
      aria-label={name}
      data-path={pathKey(path)}
    >
      <header>
        <small>{plain(textOf(card.type))}</small>
        <b>{name}</b>
        <span>{textOf(card.cost)}</span>
      </header>
      <LineUp entry={{ art: null, data: card }} />
      <small>
        {listOf(card.mecha)
          .map(dataOf)
          .map(({ unit, count = 1 }) => `${count} × ${nameOf(unitOf(unit).data)}`)
          .join(", ")}
      </small>
      {[...listed, ...strays.map((upgrade): Data => ({ upgrade }))].map(
        ({ upgrade, cost }, index) => (
          <label key={index}>
            <input
              type="checkbox"
              checked={bought.some((it) => upgradeName(it) === upgradeName(upgrade))}
              onChange={({ target }) => toggle(upgrade, target.checked)}
            />
            <span>
              {upgradeName(upgrade)}
              <FigureLine appraisal={upgradeOf(upgrade).entry?.appraisal} />
            </span>{" "}
            {cost !== undefined && <b>+{textOf(cost)}</b>}
          </label>
        ),
      )}
      {!!card.grants && <FigureLine appraisal={upgradeOf(card.grants).entry?.appraisal} />}
      {!!card.grants && (
        <select
          aria-label={`Who gets ${upgradeName(card.grants)}`}
          value={numberOf(data.given_to) || 1}
          onChange={({ target }) => onChange(changed(data, { given_to: Number(target.value) }))}
        >
          {members.map((member, index) => (
            <option key={index} value={index + 1}>
              For {member} (no. {index + 1})
            </option>
          ))}
        </select>
      )}
      {onRemove ? (
        <Flaws path={path} />
      ) : (
        ["card", "upgrades", "given_to"].map((key) => <Flaws key={key} path={[...path, key]} />)
      )}
      <footer>
        <IconButton
          icon="pencil"
          label={`Alter ${name} here`}
          pressed={altering}
          onClick={() => setAltering(!altering)}
        />
        {onRemove && <IconButton icon="close" label={`Remove ${name}`} onClick={onRemove} />}
      </footer>
      {altering && (
        <div className="inner">
          <EntryForm
            kind="cards"
            schema={schema.properties?.card ?? {}}
            data={card}
            path={[...path, "card"]}
            onChange={(next) => onChange(changed(data, { card: next }))}
          />
        </div>
      )}
    </article>
  );
}

export default { builders: { forces: Army } } satisfies Workshop;
