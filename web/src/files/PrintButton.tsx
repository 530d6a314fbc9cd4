import { useState } from "react";
import { createPortal } from "react-dom";
import { download, sentenceOf } from "../api/http";
import type { Draft, Plan } from "../api/types";
import { Dialog } from "../ui/Dialog";
import { Icon, IconButton } from "../ui/Icon";
import { useRemembered } from "../ui/preferences";

const PAPERS = { a4: "A4", letter: "US Letter" };
const ON_LETTER = /-(US|CA|MX|PH|CL|CO)\b/;

type Print = (paper: string) => Promise<void>;

export const printing =
  (what: "drafts" | "prospects", body: Draft | Plan): Print =>
  (paper) =>
    download(`${what}/sheets?paper=${paper}`, body);

interface Props {
  print: Print;
  /** What the PDF will hold. */
  about: string;
  /** With a name, the button is only an icon. */
  name?: string;
  disabled?: boolean;
}

export function PrintButton({ name, disabled, ...props }: Props) {
  const [open, setOpen] = useState(false);
  const button = { disabled, onClick: () => setOpen(true) };
  return (
    <>
      {name === undefined ? (
        <button type="button" {...button}>
          Print
        </button>
      ) : (
        <IconButton icon="printer" label={`Print ${name}`} {...button} />
      )}
      {open && createPortal(<Printing {...props} onClose={() => setOpen(false)} />, document.body)}
    </>
  );
}

function Printing({ print, about, onClose }: Props & { onClose: () => void }) {
  const [paper, setPaper] = useRemembered(
    "paper",
    ON_LETTER.test(navigator.language) ? "letter" : "a4",
  );
  const [busy, setBusy] = useState(false);
  const [fault, setFault] = useState<string>();
  const make = () => {
    setBusy(true);
    print(paper === "letter" ? paper : "a4").then(onClose, (cause) => {
      setFault(sentenceOf(cause));
      setBusy(false);
    });
  };
  return (
    <Dialog title="Print" onClose={onClose}>
      <p>{about}</p>
      <fieldset className="segments" aria-label="Paper">
        {Object.entries(PAPERS).map(([id, label]) => (
          <button key={id} type="button" aria-pressed={id === paper} onClick={() => setPaper(id)}>
            {label}
          </button>
        ))}
      </fieldset>
      {fault && (
        <p className="refusal" role="alert">
          {fault}
        </p>
      )}
      <button type="button" className="primary" disabled={busy} onClick={make}>
        <Icon name="download" /> {busy ? "Setting the pages…" : "Download the PDF"}
      </button>
    </Dialog>
  );
}
