import { Portrait } from "../../../art/Figure";
import { IntelTable, Prose } from "../Intel";
import { type Depot, ownOf } from "../own";
import { ActButton, Card, Chart, type RoomProps } from "./parts";

export function Route({ depot }: { depot: Depot }) {
  const { reports, next, planned } = depot;
  const later = Math.max(0, planned - reports.length - 1);
  return (
    <ol className="depot-route" aria-label="The Sorties">
      {reports.map(({ title, result }, index) => (
        <li key={index} className={result}>
          {title} <small>{result}</small>
        </li>
      ))}
      {next && (
        <li className="next">
          {next} <small>next</small>
        </li>
      )}
      {Array.from({ length: later }, (_, index) => (
        <li key={index}>
          Sortie {reports.length + index + 2} <small>to come</small>
        </li>
      ))}
    </ol>
  );
}

export function Briefing({ view, depot, me, send }: RoomProps) {
  const { intel } = ownOf(view);
  const words = intel.find(({ item }) => item === "briefing");
  const key = intel.filter(({ item }) => item.endsWith("-objective"));
  return (
    <>
      <Route depot={depot} />
      <div className="depot-columns">
        <div>
          <hgroup>
            <small>
              {depot.title} · {depot.type}
            </small>
            <h2>{depot.next}</h2>
          </hgroup>
          {view.warnings.map((text) => (
            <p key={text} className="caution">
              {text}
            </p>
          ))}
          {depot.background && (
            <details className="depot-prose background" open={!depot.reports.length}>
              <summary>Background</summary>
              <Prose text={depot.background} />
            </details>
          )}
          <blockquote className="depot-prose">
            <Prose text={words?.lines.join("\n") ?? ""} />
          </blockquote>
          {depot.leads.map(({ title, text, test, tries, finding }, index) => {
            const attempt = me && tries[me.seat];
            return (
              <Card key={index} title={`Lead: ${title}`}>
                <p>{text}</p>
                <small>{test}</small>
                {finding ? (
                  <p className={`depot-finding ${finding.passed ? "good" : "bad"}`}>
                    <b>
                      {finding.pilot} {finding.passed ? "passed" : "failed"}, scoring{" "}
                      {finding.successes}.
                    </b>{" "}
                    {finding.text}
                  </p>
                ) : (
                  <div className="depot-row">
                    {attempt && (
                      <ActButton act={attempt} send={send}>
                        Try it · {attempt.label}
                      </ActButton>
                    )}
                    {depot.members
                      .filter((member) => member !== me)
                      .map(({ seat, pilot }) => (
                        <small key={seat}>
                          {pilot.name}: {tries[seat]?.label}
                        </small>
                      ))}
                  </div>
                )}
              </Card>
            );
          })}
          <Card title="The team">
            {depot.members.map(({ seat, pilot, rig }) => (
              <div key={seat} className="depot-row">
                <Portrait art={rig.art} team={seat} />
                <p className="grow">
                  <b>{pilot.name}</b> in {rig.name} <small>{seat}</small>
                </p>
                <span
                  className={`badge ${rig.grounded ? "bad" : depot.ready.includes(seat) ? "good" : "plain"}`}
                >
                  {rig.grounded
                    ? "Cannot deploy"
                    : depot.ready.includes(seat)
                      ? "Ready"
                      : "Preparing"}
                </span>
              </div>
            ))}
          </Card>
        </div>
        <div>
          {view.scene && <Chart scene={view.scene} />}
          <Card title="Intel">
            <p>{depot.stakes}</p>
            <IntelTable
              intel={[...key, ...intel.filter((it) => it !== words && !key.includes(it))]}
            />
          </Card>
        </div>
      </div>
    </>
  );
}
