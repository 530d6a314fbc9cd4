import { sentenceOf } from "../api/http";
import { library } from "../api/library";
import { Confirm } from "../ui/Dialog";
import { draftKey, forgetDraft } from "./useDraft";
import { useBench } from "./workshop";

interface Props {
  kind: string;
  id: string;
  name: string;
  onClose: () => void;
  onFault: (sentence: string) => void;
  onGone: () => void;
}

export function Deleting({ kind, id, name, onClose, onFault, onGone }: Props) {
  const { game } = useBench();
  const remove = () =>
    library.remove(game, kind, id).then(
      () => {
        forgetDraft(draftKey(game, kind, id));
        onGone();
      },
      (error) => onFault(sentenceOf(error)),
    );
  return (
    <Confirm title="Delete this?" verb="Delete" onClose={onClose} onConfirm={remove}>
      “{name}” will be gone for good. Games already begun keep their own copy.
    </Confirm>
  );
}
