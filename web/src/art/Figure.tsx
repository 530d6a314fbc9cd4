import { Fragment } from "react";
import { useSilhouette, useTeam } from "./livery";
import type { Silhouette } from "./parts";

export function Figure({
  silhouette,
  transform,
  lit,
}: {
  silhouette: Silhouette;
  transform?: string;
  lit?: boolean;
}) {
  return (
    <g className="figure" transform={transform}>
      {silhouette.parts.map((part, index) => (
        <Fragment key={index}>
          <path className={part.paint} d={part.path} />
          {lit && part.shaded && part.paint !== "glow" && (
            <path className="unlit" d={part.shaded} />
          )}
        </Fragment>
      ))}
    </g>
  );
}

export function Portrait({ art, team }: { art: string; team: string }) {
  return (
    <svg
      className={`portrait ${useTeam(team).className}`}
      viewBox="-56 -57 112 112"
      aria-hidden="true"
    >
      <Figure silhouette={useSilhouette(art)} lit />
    </svg>
  );
}

export function Emblem({ team }: { team: string }) {
  const { className, shape } = useTeam(team);
  return (
    <svg className={`emblem ${className}`} viewBox="-1.3 -1.3 2.6 2.6" aria-hidden="true">
      <path d={shape} />
    </svg>
  );
}
