import { useState } from "react";
import { plain } from "../../../ui/words";
import type { Dossier, Lifepath, Profession, Syllabus } from "../own";
import { Card, Choose, type RoomProps } from "./parts";

interface Development {
  attribute?: string | null;
  proficiency?: string | null;
}

interface Past {
  lifepath: Lifepath | null;
  profession: Profession | null;
  developments: Development[];
}

interface Props extends Pick<RoomProps, "send"> {
  pilot: Dossier;
  syllabus: Syllabus;
}

const named = (ids: string[]) => ids.map((id) => ({ id, label: plain(id) }));

/** Character generation. Each choice is sent at once, and the record beside it follows. */
export function Making({ pilot, syllabus, send }: Props) {
  const past = pilot.making as unknown as Past;
  const { lifepath, profession, developments } = past;
  const [name, setName] = useState(pilot.name);
  const [known, setKnown] = useState(pilot.name);
  if (known !== pilot.name) {
    setKnown(pilot.name);
    setName(pilot.name);
  }
  const make = (change: Partial<Past>) =>
    send({ do: "pilot", ...past, name: name.trim() || pilot.name, ...change });
  // A Proficiency may rest on the Knowledge that is being given up.
  const remake = (change: Partial<Past>) =>
    make({ developments: developments.filter(({ attribute }) => attribute), ...change });
  const attributes = named(syllabus.attributes.map(({ id }) => id));
  const knowledges = named(syllabus.knowledges.map(({ id }) => id));
  const within = (held: string[]) =>
    syllabus.knowledges.flatMap(({ id, proficiencies }) =>
      held.includes(id) ? proficiencies : [],
    );
  const ownPath = (change: object) =>
    remake({ lifepath: { ...lifepath, name: "A life of their own", ...change } as Lifepath });
  const ownTrade = (change: object) =>
    remake({
      profession: { ...profession, name: "A trade of their own", ...change } as Profession,
    });
  const growth = [
    { id: "", label: "None" },
    ...attributes.map(({ id, label }) => ({ id: `attribute ${id}`, label: `+1 ${label}` })),
    ...within(pilot.knowledges).map((id) => ({
      id: `proficiency ${id}`,
      label: `${plain(id)} Proficiency`,
    })),
  ];
  const develop = (place: number, chosen: string) => {
    const [kind = "", id] = chosen.split(" ");
    make({ developments: developments.toSpliced(place, 1, ...(id ? [{ [kind]: id }] : [])) });
  };
  return (
    <>
      <label className="depot-field">
        <small>Name</small>
        <input
          value={name}
          maxLength={80}
          onChange={({ target }) => setName(target.value)}
          onBlur={() => name.trim() !== pilot.name && make({})}
          onKeyDown={(event) => event.key === "Enter" && event.currentTarget.blur()}
        />
      </label>
      <Card title="1 · Lifepath">
        <div className="depot-pasts">
          {syllabus.lifepaths.map((each) => (
            <button
              key={each.name}
              type="button"
              aria-pressed={each.name === lifepath?.name}
              onClick={() => remake({ lifepath: each.name === lifepath?.name ? null : each })}
            >
              {each.name}
              <small>
                +{each.raises.map(plain).join(", +")}, −{plain(each.lowers)}. Knows{" "}
                {plain(each.knowledge)}.
              </small>
            </button>
          ))}
        </div>
        {lifepath && (
          <details>
            <summary>Make it your own</summary>
            <div className="depot-form">
              {lifepath.raises.map((raised, place) => (
                <Choose
                  key={place}
                  label="Raises"
                  value={raised}
                  choices={attributes}
                  onChange={(id) =>
                    ownPath({ raises: (lifepath.raises as string[]).with(place, id) })
                  }
                />
              ))}
              <Choose
                label="Lowers"
                value={lifepath.lowers}
                choices={attributes}
                onChange={(lowers) => ownPath({ lowers })}
              />
              <Choose
                label="Knowledge"
                value={lifepath.knowledge}
                choices={knowledges}
                onChange={(knowledge) => ownPath({ knowledge })}
              />
            </div>
          </details>
        )}
      </Card>
      <Card title="2 · Profession">
        <div className="depot-pasts">
          {syllabus.professions.map((each) => (
            <button
              key={each.name}
              type="button"
              aria-pressed={each.name === profession?.name}
              onClick={() => remake({ profession: each.name === profession?.name ? null : each })}
            >
              {each.name}
              <small>
                +{plain(each.raises)}. Knows {plain(each.knowledge)}.
              </small>
            </button>
          ))}
        </div>
        {profession && profession.knowledge === lifepath?.knowledge && (
          <Choose
            label={`${plain(profession.knowledge)} twice over gives a Proficiency`}
            value={profession.proficiency ?? ""}
            choices={named(within([profession.knowledge]))}
            onChange={(proficiency) =>
              make({ profession: { ...profession, proficiency } as Profession })
            }
          />
        )}
        {profession && (
          <details>
            <summary>Make it your own</summary>
            <div className="depot-form">
              <Choose
                label="Raises"
                value={profession.raises}
                choices={attributes}
                onChange={(raises) => ownTrade({ raises })}
              />
              <Choose
                label="Knowledge"
                value={profession.knowledge}
                choices={knowledges}
                onChange={(knowledge) => ownTrade({ knowledge, proficiency: null })}
              />
            </div>
          </details>
        )}
      </Card>
      <Card title="3 · Developments">
        <div className="depot-form">
          {Array.from({ length: syllabus.developments }, (_, place) => {
            const { attribute, proficiency } = developments[place] ?? {};
            const value = attribute
              ? `attribute ${attribute}`
              : proficiency
                ? `proficiency ${proficiency}`
                : "";
            return (
              <Choose
                key={place}
                label={`Development ${place + 1}`}
                value={value}
                choices={growth}
                onChange={(id) => develop(place, id)}
              />
            );
          })}
        </div>
      </Card>
    </>
  );
}
