import { useState } from "react";
import { createPortal } from "react-dom";
import { downloadWithWarning, sentenceOf } from "../api/http";
import type { Draft, Plan, Prospect } from "../api/types";
import { Dialog } from "../ui/Dialog";
import { Icon, IconButton } from "../ui/Icon";
import { useRemembered } from "../ui/preferences";

const PAPERS = { a4: "A4", letter: "US Letter" };
const ON_LETTER = /-(US|CA|MX|PH|CL|CO)\b/;

const REFEREE = { name: "A referee", seats: [""] };

/** It gives a warning about the PDF, or else nothing. */
type Print = (paper: string, seat: string) => Promise<string>;

export const printing =
  (draft: Draft): Print =>
  (paper) =>
    downloadWithWarning(`drafts/sheets?paper=${paper}`, draft);

export const printingPlan =
  (plan: Plan): Print =>
  (paper, seat) =>
    downloadWithWarning(`prospects/sheets?${new URLSearchParams({ paper, seat })}`, plan);

interface Props {
  print: Print;
  /** What the PDF will hold. */
  about: string;
  /** With a name, the button is only an icon. */
  name?: string;
  disabled?: boolean;
  /** Those whom it can be printed for, each without the others' secrets. */
  teams?: Prospect["teams"];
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

function Printing({ print, about, teams = [], onClose }: Props & { onClose: () => void }) {
  const [paper, setPaper] = useRemembered(
    "paper",
    ON_LETTER.test(navigator.language) ? "letter" : "a4",
  );
  const [busy, setBusy] = useState(false);
  const [fault, setFault] = useState<string>();
  const [reader, setReader] = useState(teams[0]?.seats[0] ?? "");
  const report = (sentence: string) => {
    setFault(sentence);
    setBusy(false);
  };
  const make = () => {
    setBusy(true);
    print(paper === "letter" ? paper : "a4", reader).then(
      (warning) => (warning ? report(`The PDF is downloaded. ${warning}`) : onClose()),
      (cause) => report(sentenceOf(cause)),
    );
  };
  return (
    <Dialog title="Print" onClose={onClose}>
      <p>{about}</p>
      {teams.length > 1 && (
        <>
          <p>Who is it for? Only a referee's copy shows what the sides keep from each other.</p>
          <fieldset className="segments" aria-label="Printed for">
            {[...teams, REFEREE].map(({ name, seats: [seat = ""] }) => (
              <button
                key={seat}
                type="button"
                aria-pressed={seat === reader}
                onClick={() => setReader(seat)}
              >
                {name}
              </button>
            ))}
          </fieldset>
        </>
      )}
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
