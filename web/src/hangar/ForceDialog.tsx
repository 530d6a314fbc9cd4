import { useState } from "react";
import { sentenceOf } from "../api/http";
import { FORCES, type Kind, library } from "../api/library";
import type { Draft } from "../api/types";
import { PrintButton, printing } from "../files/PrintButton";
import { Dialog } from "../ui/Dialog";
import { FileButton } from "../ui/FileButton";
import { Benched } from "./Benched";
import { Naming } from "./Builder";
import { copyOf, isData } from "./data";
import { EntryForm } from "./form/Fields";
import { PickButton } from "./form/Picker";
import { unfolded } from "./form/schema";
import { useAppraisal } from "./useAppraisal";
import { draftKey, useDraft } from "./useDraft";
import { Budget, Preview, Status, Verdict } from "./Verdict";
import { FlawsContext, useBench } from "./workshop";

interface Props {
  game: string;
  onUse: (force: Draft) => void;
  onClose: () => void;
}

/** The force builder for a lobby. A guest has no library, so the draft stays in their browser. */
export default function ForceDialog({ game, onUse, onClose }: Props) {
  return (
    <Benched game={game}>
      {({ kinds }) => {
        const kind = kinds.find(({ id }) => id === FORCES);
        return (
          <Dialog title="Build your force" className="force-dialog" onClose={onClose}>
            {kind && <Mustering kind={kind} onUse={onUse} />}
          </Dialog>
        );
      }}
    </Benched>
  );
}

function Mustering({ kind, onUse }: { kind: Kind; onUse: Props["onUse"] }) {
  const { game } = useBench();
  const { data, set } = useDraft(draftKey(game, kind.id, "lobby"), kind.blank);
  const draft = { game, kind: kind.id, data };
  const { value: appraisal, current, error } = useAppraisal(draft);
  const [fault, setFault] = useState<string>();
  const report = (cause: unknown) => setFault(sentenceOf(cause));
  const open = async (file: File) => {
    const read = await library.read(file);
    if (read.game !== game || read.kind !== kind.id || !isData(read.data))
      throw new Error(`${file.name} is not a force for this game.`);
    set(read.data);
    setFault(undefined);
  };
  return (
    <>
      <div className="buttons" data-appraised={current}>
        <Naming kind={kind} data={data} onChange={set} />
        <PickButton kind={kind.id} onPick={(entry) => set(copyOf(entry.data))}>
          Copy one
        </PickButton>
        <FileButton onFile={(file) => open(file).catch(report)}>Import</FileButton>
        <button
          type="button"
          disabled={!appraisal?.readable}
          onClick={() => library.export(draft).catch(report)}
        >
          Export
        </button>
        <PrintButton
          name="this"
          about="As it stands now."
          disabled={!appraisal?.readable}
          print={printing(draft)}
        />
      </div>
      {(fault ?? error) && (
        <p className="refusal" role="alert">
          {fault ?? error}
        </p>
      )}
      <div className="workbench">
        <FlawsContext value={appraisal?.problems ?? []}>
          <EntryForm
            kind={kind.id}
            schema={unfolded(kind.schema)}
            data={data}
            path={[]}
            onChange={set}
          />
        </FlawsContext>
        <aside>
          <Verdict appraisal={appraisal} />
          <Preview
            draft={draft}
            legal={current && !!appraisal?.legal}
            stale={appraisal?.legal === false}
          />
        </aside>
      </div>
      <div className="builder-launch">
        <Status appraisal={appraisal} />
        <Budget appraisal={appraisal} />
        <button
          type="button"
          className="primary"
          disabled={!current || !appraisal?.legal}
          onClick={() => onUse(draft)}
        >
          Use this force
        </button>
      </div>
    </>
  );
}
