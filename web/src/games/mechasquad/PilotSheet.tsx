import { Fragment } from "react";
import { Help } from "../../ui/Help";
import { Mecha } from "./art";
import type { Pilot } from "./page";
import type { Pencil } from "./pencil";

type Line = Pilot["lines"][number];

/** One mecha's damage boxes and ability grid. Only the active pilot's has a pencil. */
export function PilotSheet({ pilot, pencil }: { pilot: Pilot; pencil?: Pencil }) {
  const width = pilot.grid[0]?.length ?? 0;
  const choice = (option: string) => pencil?.choice(option) ?? { disabled: true };
  const lines = (kind: string) =>
    pilot.lines
      .filter(({ id }) => id.startsWith(kind))
      .map((line) => (
        <button
          key={line.id}
          {...choice(line.id)}
          className={`sq-ability${line.left ? " gained" : ""}`}
        >
          <Ability line={line} />
        </button>
      ));
  const rows = lines("row");
  return (
    <>
      <div className="sq-body">
        <Mecha parts={pilot.parts} />
        <div className="sq-parts">
          {pilot.parts.map(({ part, boxes, left, help }) => (
            <button
              key={part}
              {...choice(part)}
              title={help}
              aria-label={`${part}: ${left} of ${boxes}`}
            >
              <span className={left ? "" : "lost"}>{part}</span>
              <span className="boxes">
                {Array.from({ length: boxes }, (_, box) => (
                  <i key={box} className={box < left ? "" : "crossed"} />
                ))}
              </span>
            </button>
          ))}
        </div>
      </div>
      <div className="sq-grid" style={{ gridTemplateColumns: `repeat(${width + 1}, 1fr)` }}>
        {pilot.grid.map((numbers, row) => (
          <Fragment key={row}>
            {numbers.map((number, column) => {
              const box = row * width + column;
              const crossed = pilot.crossed.includes(box);
              return (
                <button
                  key={box}
                  {...choice(`box:${box}`)}
                  className={`number${crossed ? " crossed" : ""}`}
                  aria-label={`${number}, row ${row + 1}, column ${column + 1}${crossed ? ", crossed" : ""}`}
                >
                  {number}
                </button>
              );
            })}
            {rows[row]}
          </Fragment>
        ))}
        {lines("column")}
        <Help text="Cross a whole row or column to gain its ability. Each circle is one use, on a die of that colour.">
          ?
        </Help>
      </div>
    </>
  );
}

export function Ability({ line: { name, circles, left } }: { line: Line }) {
  const unused = [...(left ?? circles)];
  return (
    <>
      <span title={name}>{name.split(" ")[0]}</span>
      <span className="circles" role="img" aria-label={`uses: ${unused.join(", ") || "none"}`}>
        {circles.map((circle, index) => {
          const fresh = unused.includes(circle) && unused.splice(unused.indexOf(circle), 1);
          return <i key={index} className={fresh ? circle : "used"} />;
        })}
      </span>
    </>
  );
}
