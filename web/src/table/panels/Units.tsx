import { memo } from "react";
import type { Sheet, View } from "../../api/types";
import { Emblem, Portrait } from "../../art/Figure";
import { useTeam } from "../../art/livery";
import { Badges, Bar, Meter, Stats } from "../../ui/figures";
import { IconButton } from "../../ui/Icon";

interface Props {
  view: View;
  inspected?: string;
  inspect: (id?: string) => void;
}

/** The record sheet that is open, or else every unit by team. */
export const Units = memo(function Units({ view, inspected, inspect }: Props) {
  const open = view.sheets.find(({ id }) => id === inspected);
  if (open) return <RecordSheet sheet={open} onClose={() => inspect(undefined)} />;
  return (
    <div className="roster">
      {[...new Set(view.sheets.map(({ team }) => team))].map((team) => (
        <section key={team}>
          <h3>
            <Emblem team={team} /> {team}
          </h3>
          {view.sheets
            .filter((sheet) => sheet.team === team)
            .map((sheet) => (
              <Unit key={sheet.id} sheet={sheet} onClick={() => inspect(sheet.id)} />
            ))}
        </section>
      ))}
    </div>
  );
});

/** Whose a unit is, where its side is shared. */
const playerOf = ({ seat, team }: Sheet) => seat !== team && seat;

function Unit({ sheet, onClick }: { sheet: Sheet; onClick: () => void }) {
  const [health] = sheet.gauges;
  return (
    <button type="button" className={`unit ${useTeam(sheet.team).className}`} onClick={onClick}>
      <Portrait art={sheet.art} team={sheet.team} />
      <span>
        {sheet.name}
        <small>
          {[playerOf(sheet), sheet.group, sheet.status || sheet.kind].filter(Boolean).join(" · ")}
        </small>
      </span>
      {health && (
        <span className="health">
          <small>{health.value.toLocaleString()}</small>
          <Bar {...health} />
        </span>
      )}
    </button>
  );
}

export function RecordSheet({ sheet, onClose }: { sheet: Sheet; onClose?: () => void }) {
  return (
    <article className={`sheet ${useTeam(sheet.team).className}`} aria-label={sheet.name}>
      <header>
        {onClose && <IconButton icon="back" label="All units" onClick={onClose} />}
        <Portrait art={sheet.art} team={sheet.team} />
        <div>
          <h3>{sheet.name}</h3>
          <small>
            {[sheet.kind, playerOf(sheet), sheet.group, sheet.status].filter(Boolean).join(" · ")}
          </small>
        </div>
        {sheet.origin && (
          <span className={`origin ${sheet.origin}`} title="Where these figures come from">
            {sheet.origin}
          </span>
        )}
      </header>
      {sheet.gauges.map((gauge, index) => (
        <Meter key={index} gauge={gauge} />
      ))}
      <Stats stats={sheet.stats} />
      <Badges badges={sheet.badges} />
      {sheet.sections.map(
        (section) =>
          section.rows.length > 0 && (
            <section key={section.title}>
              <h4>{section.title}</h4>
              {section.rows.map((row, index) => (
                <div key={index} className={`row${row.spent ? " spent" : ""}`}>
                  <b>{row.name}</b> <small>{row.detail}</small>
                  {row.gauge && <Meter gauge={row.gauge} />}
                  <Badges badges={row.badges} />
                </div>
              ))}
            </section>
          ),
      )}
    </article>
  );
}
