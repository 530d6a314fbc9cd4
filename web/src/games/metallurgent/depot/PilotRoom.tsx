import { upload } from "../../../api/http";
import { FileButton } from "../../../ui/FileButton";
import { plain } from "../../../ui/words";
import type { Dossier, Syllabus } from "../own";
import { useCrew } from "./Crew";
import { Making } from "./Making";
import { Card, type RoomProps, signed } from "./parts";

export function PilotRoom(props: RoomProps) {
  const { depot, me, send } = props;
  const { member, strip } = useCrew(props);
  if (!member) return null;
  const isMaking = member === me && member.pilot.making;
  return (
    <>
      {strip}
      <div className="depot-columns">
        <div className="depot-record">
          <Record pilot={member.pilot} syllabus={depot.syllabus} />
          {member === me && (isMaking || !depot.reports.length) && (
            <FileButton onFile={async (file) => send({ do: "load", ...(await upload(file)) })}>
              Load a saved pilot or company
            </FileButton>
          )}
        </div>
        <div>
          {isMaking ? (
            <Making pilot={member.pilot} syllabus={depot.syllabus} send={send} />
          ) : (
            <Learned pilot={member.pilot} syllabus={depot.syllabus} />
          )}
        </div>
      </div>
    </>
  );
}

interface Props {
  pilot: Dossier;
  syllabus: Syllabus;
}

function Record({ pilot, syllabus }: Props) {
  const figures = {
    MARA: pilot.mara,
    Mettle: pilot.shaken ? `${pilot.mettle} ${signed(-pilot.shaken)}` : pilot.mettle,
    Sorties: pilot.sorties,
    "Skill Points": pilot.skill_points,
  };
  return (
    <section className="depot-card" aria-label="Service record">
      <div className="depot-row">
        <span className="depot-patch" aria-hidden="true">
          {[...pilot.name][0]}
        </span>
        <hgroup>
          <small>{pilot.spec ? plain(pilot.spec) : pilot.mara ? "Pilot" : "Goose egg"}</small>
          <h2>{pilot.name}</h2>
          <p className="note">{pilot.past || "No past to speak of"}</p>
        </hgroup>
      </div>
      <div className="stats">
        {Object.entries(figures).map(([label, value]) => (
          <span key={label} className="stat plain">
            <small>{label}</small>
            <b>{value}</b>
          </span>
        ))}
      </div>
      <h4>Attributes</h4>
      <div className="depot-foci">
        {syllabus.attributes.map(({ id, field, mark }) => {
          const value = pilot.attributes[id] ?? 0;
          return (
            <span
              key={id}
              title={`${field} · ${mark}`}
              data-focus={id}
              className={value > 0 ? "good" : value ? "bad" : ""}
            >
              {plain(id)} <b>{value ? signed(value) : "0"}</b>
            </span>
          );
        })}
      </div>
      <h4>Knowledges</h4>
      <div className="depot-foci">
        {syllabus.knowledges.map(({ id, field, mark, proficiencies }) => (
          <span
            key={id}
            title={`${field} · ${mark}`}
            data-focus={id}
            className={pilot.knowledges.includes(id) ? "good" : ""}
          >
            {plain(id)} {pilot.knowledges.includes(id) && <b>✓</b>}
            {proficiencies
              .filter((name) => pilot.proficiencies[name])
              .map((name) => (
                <small key={name}>
                  {plain(name)} {pilot.proficiencies[name]}
                </small>
              ))}
          </span>
        ))}
      </div>
      <p className="note">
        These help with the leads in a briefing. In a Sortie, only Skills count.
      </p>
    </section>
  );
}

function Learned({ pilot, syllabus }: Props) {
  const skills = syllabus.specs
    .flatMap((spec) => spec.skills)
    .filter(({ name }) => pilot.skills.includes(name));
  return (
    <Card title="Skills learned">
      {skills.map(({ name, effect }) => (
        <p key={name}>
          <b>{name}.</b> {effect}
        </p>
      ))}
      {!skills.length && <p className="note">None yet.</p>}
    </Card>
  );
}
