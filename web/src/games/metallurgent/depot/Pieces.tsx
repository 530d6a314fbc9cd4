import type { ReactNode } from "react";
import { Badges, Meter } from "../../../ui/figures";
import type { Piece } from "../own";
import { ActButton, type RoomProps } from "./parts";

interface Props extends Pick<RoomProps, "me" | "send"> {
  piece: Piece;
  children?: ReactNode;
}

export function PieceCard({ piece, me, send, children }: Props) {
  const repair = me?.rig.repairs[piece.id];
  const tone = piece.badges[0]?.tone ?? "good";
  return (
    <article className={`depot-piece ${tone}`} aria-label={piece.name}>
      <h3>
        {piece.name} {piece.count > 1 && <small>× {piece.count}</small>}
        {piece.is_new && <span className="depot-new">New</span>}
      </h3>
      <small>{piece.figures}</small>
      {piece.gauges.map((gauge) => (
        <Meter key={gauge.label} gauge={gauge} />
      ))}
      <Badges badges={piece.badges} />
      <div className="depot-acts">
        {repair && <ActButton act={repair} send={send} className="primary" />}
        {children}
      </div>
    </article>
  );
}

/** A spare, with each place that it could go, or only `target`. */
export function Spare({ target, ...props }: Props & { target?: string }) {
  const { piece, me, send } = props;
  const fits = (me?.rig.fits[piece.id] ?? []).filter((act) => !target || act.target === target);
  return (
    <PieceCard {...props}>
      {fits.map((act) =>
        target && act.refusal ? (
          <small key={act.target} className="refusal">
            {act.refusal}
          </small>
        ) : (
          <ActButton key={act.target} act={act} send={send}>
            {fits.length > 1 ? act.label : "Fit"}
          </ActButton>
        ),
      )}
    </PieceCard>
  );
}
