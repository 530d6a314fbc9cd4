import { useState } from "react";
import { Confirm } from "../../../ui/Dialog";
import { ActButton, type Command, counted, grouped, type RoomProps } from "./parts";

export function Training({ depot, me, send }: RoomProps) {
  const { specs } = depot.syllabus;
  const [wanted, setWanted] = useState(me?.pilot.spec);
  const [asking, setAsking] = useState(false);
  const spec = specs.find(({ id }) => id === wanted) ?? specs[0];
  if (!me || !spec) return null;
  const { pilot } = me;
  const become = pilot.specs.find(({ target }) => target === spec.id);
  return (
    <>
      <hgroup>
        <small>
          MARA {pilot.mara}
          {pilot.next_point_at && ` · next Skill Point at ${pilot.next_point_at}`}
        </small>
        <h2>
          {pilot.name} has {counted(pilot.skill_points, "Skill Point")}
        </h2>
      </hgroup>
      <div className="depot-specs">
        {specs.map(({ id, name, theme, skills }) => (
          <button
            key={id}
            type="button"
            aria-pressed={id === spec.id}
            onClick={() => setWanted(id)}
          >
            {name} {id === pilot.spec && "★"}
            <small>{theme}</small>
            <span className="pips team-0" aria-hidden="true">
              {skills.map((skill) => (
                <i key={skill.name} className={pilot.skills.includes(skill.name) ? "full" : ""} />
              ))}
            </span>
          </button>
        ))}
      </div>
      <div className="depot-row">
        <h2 className="grow">{spec.name}</h2>
        {become?.refusal && <p className="note">{become.refusal}</p>}
        {become && !become.refusal && (
          <button type="button" className="primary" onClick={() => setAsking(true)}>
            {become.label}
          </button>
        )}
        {pilot.spec && pilot.spec !== spec.id && (
          <p className="note">Not your Spec, so its Skills cost more.</p>
        )}
      </div>
      {grouped(spec.skills, ({ branch }) => branch).map(([branch, skills]) => (
        <section key={branch} className="depot-branch" aria-label={branch}>
          <h4>{branch} branch</h4>
          {skills.map(({ name, category, price, is_subskill, is_last, summary, effect }) => {
            const [act, isHeld] = [pilot.training[name], pilot.skills.includes(name)];
            return (
              <article
                key={name}
                aria-label={name}
                className={`${isHeld ? "held" : ""} ${is_subskill ? "sub" : ""}`}
              >
                <b className="depot-price" title="Listed price">
                  {price}
                </b>
                <div className="grow">
                  <h3>
                    {name}{" "}
                    <small>
                      {[category, is_subskill && "Subskill", is_last && "Last in its branch"]
                        .filter(Boolean)
                        .join(" · ")}
                    </small>
                  </h3>
                  <p>{effect}</p>
                  <small>
                    <i>{summary}</i>
                  </small>
                </div>
                {act && (
                  <ActButton act={act} send={send} className={isHeld ? "quiet" : "primary"} />
                )}
              </article>
            );
          })}
        </section>
      ))}
      {asking && become && (
        <Confirm
          title={`${become.label}?`}
          verb="Choose for life"
          onConfirm={() => send(become.command as Command)}
          onClose={() => setAsking(false)}
        >
          A Spec can never be changed. You can still learn other Specs’ Skills, at a markup.
        </Confirm>
      )}
    </>
  );
}
