import type { ReactNode } from "react";
import { Livery } from "../art/livery";
import { Failure } from "../ui/Boundary";
import { type Bench, BenchContext, OWN_SIDE, useBenchFor } from "./workshop";
import "./hangar.css";
import "./shelf.css";
import "./builder.css";
import "./form/form.css";

/** Gives its children one game's kinds, builders, art and colours. */
export function Benched({
  game,
  children,
}: {
  game: string;
  children: (bench: Bench) => ReactNode;
}) {
  const { bench, plugin, error } = useBenchFor(game);
  if (error) return <Failure sentence={error} />;
  if (!bench || !plugin) return null;
  return (
    <BenchContext value={bench}>
      <Livery teams={OWN_SIDE} plugin={plugin}>
        <div className="hangar team-0" style={plugin.theme}>
          {children(bench)}
        </div>
      </Livery>
    </BenchContext>
  );
}
