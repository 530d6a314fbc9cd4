import { Prose } from "../Intel";
import type { Report } from "../own";
import { Route } from "./Briefing";
import { Card, counted, type RoomProps } from "./parts";

const HEADLINES = { won: "Victory", lost: "Defeat", drawn: "Stalemate" };

export function AfterAction({ depot }: RoomProps) {
  const [last, ...earlier] = depot.reports.toReversed();
  return (
    <>
      <Route depot={depot} />
      {last && <Account report={last} />}
      {depot.company && (
        <Card title="Keep your company">
          <p>
            The file holds your pilots, Anvils and stores. Load it under Pilot when another game
            begins.
          </p>
          <div className="depot-row">
            <button type="button" className="primary" onClick={() => save(depot.company ?? "")}>
              Save the company
            </button>
          </div>
        </Card>
      )}
      {earlier.map((report, index) => (
        <details key={index}>
          <summary>Earlier: {report.title}</summary>
          <Account report={report} />
        </details>
      ))}
    </>
  );
}

function Account({ report }: { report: Report }) {
  const { title, result, reason, texts, awards, salvage, granted, losses } = report;
  return (
    <div className="depot-stack">
      <hgroup className={`depot-verdict ${result}`}>
        <small>{title}</small>
        <h2>{HEADLINES[result]}</h2>
        <p>{reason}</p>
      </hgroup>
      <div className="depot-columns">
        <div>
          {texts.map((text, index) => (
            <blockquote key={index} className="depot-prose">
              <Prose text={text} />
            </blockquote>
          ))}
          <Haul title="Salvage" names={salvage} tone="good" />
          <Haul title="Supplies" names={granted} tone="good" />
          <Haul title="Lost" names={losses} tone="bad" />
        </div>
        <div>
          {awards.map(({ pilot, fate, xp, skill_points }) => (
            <Card key={pilot} title={pilot}>
              {fate === "killed" && <p className="refusal">Killed in action.</p>}
              {xp.map(([why, amount], index) => (
                <p key={index} className="depot-row">
                  <span className="grow">{why}</span> <b className="depot-xp">+{amount} XP</b>
                </p>
              ))}
              {skill_points > 0 && (
                <p className="note">
                  That earns {counted(skill_points, "Skill Point")}, to spend under Skills.
                </p>
              )}
              {fate === "shaken" && (
                <p className="refusal">Shaken: less Mettle in the next Sortie.</p>
              )}
            </Card>
          ))}
        </div>
      </div>
    </div>
  );
}

function Haul({ title, names, tone }: { title: string; names: string[]; tone: string }) {
  return (
    names.length > 0 && (
      <Card title={title}>
        <div className="badges">
          {names.map((name, index) => (
            <span key={index} className={`badge ${tone}`}>
              {name}
            </span>
          ))}
        </div>
      </Card>
    )
  );
}

function save(text: string) {
  const link = document.createElement("a");
  link.download = "company.json";
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
