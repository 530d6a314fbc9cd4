import { upload } from "../api/http";
import { useListing } from "../api/library";
import { FileButton } from "../ui/FileButton";
import type { Ware } from "./api";

interface Props {
  game: string;
  kinds: string[];
  wares: Ware[];
  onChange: (wares: Ware[]) => void;
}

export function Wares({ game, kinds, wares, onChange }: Props) {
  const without = (ware: Ware) => onChange(wares.filter((it) => it !== ware));
  return (
    <fieldset className="lab-wares">
      <legend>Units to price</legend>
      <p className="note">
        The bundled units are always priced. Those that you pick join them, and play more often.
      </p>
      <div className="buttons">
        {kinds.map((kind, place) => (
          <OfKind key={kind} {...{ game, kind, wares, onChange }} withBundled={place === 0} />
        ))}
        {wares.map(
          (ware) =>
            "name" in ware && (
              <button key={ware.content} type="button" aria-pressed onClick={() => without(ware)}>
                {ware.name}
              </button>
            ),
        )}
        <FileButton
          onFile={async (file) => {
            const sent = await upload(file);
            const others = wares.filter((it) => !("content" in it && it.content === sent.content));
            onChange([...others, sent]);
          }}
        >
          From a file…
        </FileButton>
      </div>
    </fieldset>
  );
}

type KindProps = Omit<Props, "kinds"> & { kind: string; withBundled: boolean };

function OfKind({ game, kind, wares, onChange, withBundled }: KindProps) {
  const { entries = [] } = useListing(game, kind);
  const offered = entries.filter(({ own }) => own || withBundled);
  return offered
    .toSorted((a, b) => Number(b.own) - Number(a.own))
    .map(({ id, name, own, appraisal }) => {
      const others = wares.filter((it) => !("kind" in it && it.kind === kind && it.data === id));
      const picked = others.length < wares.length;
      return (
        <button
          key={id}
          type="button"
          aria-pressed={picked}
          disabled={!appraisal.legal}
          onClick={() => onChange(picked ? others : [...wares, { game, kind, data: id }])}
        >
          {name}
          {own && <small>{appraisal.legal ? "yours" : "not legal"}</small>}
        </button>
      );
    });
}
