import type { Sheet, View } from "../api/types";
import { Portrait } from "../art/Figure";
import { useTeam } from "../art/livery";
import { Bar } from "../ui/figures";
import { Icon } from "../ui/Icon";

interface Props {
  view: View;
  /** The team of whoever holds the phone. */
  first?: string;
  inspect: (id: string) => void;
}

/** Every unit at a glance, a column for each side. A tap opens its record sheet. */
export function Forces({ view, first, inspect }: Props) {
  const placeOf = ({ id }: Sheet) => view.order.indexOf(id) + 1;
  return (
    <div className="companion-forces">
      {view.sides.map(({ team }) => (
        <section key={team} aria-label={`${team}’s units`} data-own={team === first}>
          {view.sheets
            .filter((sheet) => sheet.team === team)
            .map((sheet) => (
              <Tile
                key={sheet.id}
                sheet={sheet}
                view={view}
                place={placeOf(sheet)}
                onClick={() => inspect(sheet.id)}
              />
            ))}
        </section>
      ))}
    </div>
  );
}

function Tile(props: { sheet: Sheet; view: View; place: number; onClick: () => void }) {
  const { sheet, view, place, onClick } = props;
  const [health, ...pools] = sheet.gauges;
  const marks = sheet.badges.filter(({ mark }) => mark).map(({ label }) => label);
  const figures = pools.slice(0, 2).map(({ label, value }) => `${label} ${value}`);
  const isDone = view.acted.includes(sheet.id) && health?.value !== 0;
  return (
    <button
      type="button"
      className={`companion-tile ${useTeam(sheet.team).className}`}
      data-unit={sheet.id}
      data-done={isDone}
      title={isDone ? "It has had its turn" : undefined}
      data-out={health?.value === 0}
      aria-current={view.acting.includes(sheet.id)}
      onClick={onClick}
    >
      <Portrait art={sheet.art} team={sheet.team} />
      {place > 0 && <i title="Its place in the order">{place}</i>}
      <b>{sheet.name}</b>
      {isDone && <Icon name="check" />}
      {health && (
        <span className="health">
          <Bar {...health} /> {health.value.toLocaleString()}
        </span>
      )}
      <small>{sheet.status || figures.join(" · ") || sheet.kind}</small>
      {marks.length > 0 && !sheet.status && <small className="marks">{marks.join(" · ")}</small>}
    </button>
  );
}
