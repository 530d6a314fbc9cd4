import { FORCES, HOUSE_RULES, SCENARIOS } from "../api/library";
import { useLoad } from "../api/useLoad";
import { lab } from "../lab/api";
import { links } from "../routes";
import { useBench } from "./workshop";

const UNITS = "units";

/** Where else a saved entry can be used. */
export function Onward({ kind, id }: { kind: string; id: string }) {
  const { game } = useBench();
  const { value: markets } = useLoad("markets", lab.markets);
  const isPriced = markets?.some((it) => it.game === game && it.kinds.includes(kind));
  const ways = Object.entries({
    "Set up a game":
      kind === SCENARIOS ? links.setupOwn(game, id) : kind === FORCES && links.setupWith(game, id),
    "See its odds": kind === UNITS && links.odds(game, id),
    "Price it in the lab": isPriced && links.lab(game, kind, id),
    "Compare them with the book’s": kind === HOUSE_RULES && links.lab(game, kind, id),
  }).flatMap(([label, link]) => (link ? [{ label, link }] : []));
  return (
    ways.length > 0 && (
      <nav className="onward" aria-label="As it is saved">
        {ways.map(({ label, link }) => (
          <a key={label} className="button" href={link}>
            {label}
          </a>
        ))}
      </nav>
    )
  );
}
