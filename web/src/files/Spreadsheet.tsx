import { useState } from "react";
import { createPortal } from "react-dom";
import { download, request, sentenceOf, upload } from "../api/http";
import { type Kind, refresh, useListing } from "../api/library";
import type { components } from "../api/schema";
import { useLoad } from "../api/useLoad";
import { Dialog } from "../ui/Dialog";
import { FileButton } from "../ui/FileButton";
import "./spreadsheet.css";

type Preview = components["schemas"]["SpreadsheetPreview"];
type Sent = components["schemas"]["SpreadsheetFile"];

const MOST_ROWS_SHOWN = 100;

interface Props {
  game: string;
  kind: Kind;
  /** A table that the user has already chosen. */
  file?: File;
  onClose: () => void;
}

export const isTable = (file: File) => /\.(csv|tsv)$/i.test(file.name);

/** A kind's entries to and from CSV. */
export function Spreadsheet({ game, kind, file: given, onClose }: Props) {
  const path = `spreadsheets/${game}/${kind.id}`;
  const [file, setFile] = useState(given);
  const [attempt, setAttempt] = useState(0);
  const [fault, setFault] = useState<string>();
  const { entries = [] } = useListing(game, kind.id);
  const save = (query: string) => download(path + query).catch((it) => setFault(sentenceOf(it)));
  const choose = (chosen: File) => {
    setFile(chosen);
    setAttempt(attempt + 1);
  };
  const dialog = (
    <Dialog
      title={`${kind.plural} in a spreadsheet`}
      className={file ? "spreadsheet" : ""}
      onClose={onClose}
    >
      {file ? (
        <Importing key={attempt} path={path} file={file} onFile={choose} onDone={onClose} />
      ) : (
        <>
          <p>
            Save your table as CSV, with one entry to a row. You will see it before anything is
            added, and can say what each of your columns holds. Or download one below, add rows to
            it, and import that.
          </p>
          <FileButton onFile={choose}>Import a table</FileButton>
          <h4>Download as CSV</h4>
          <div className="buttons">
            <button
              type="button"
              disabled={!entries.some(({ own }) => own)}
              onClick={() => save("?own=true")}
            >
              Yours
            </button>
            <button type="button" onClick={() => save("")}>
              Yours and the bundled ones
            </button>
          </div>
          {fault && <Refusal>{fault}</Refusal>}
        </>
      )}
    </Dialog>
  );
  return createPortal(dialog, document.body);
}

const Refusal = ({ children }: { children: string }) => (
  <p className="refusal" role="alert">
    {children}
  </p>
);

interface ImportingProps {
  path: string;
  file: File;
  onFile: (file: File) => void;
  onDone: () => void;
}

function Importing({ path, file, onFile, onDone }: ImportingProps) {
  const [bytes] = useState(() => upload(file));
  const [columns, setColumns] = useState<Sent["columns"]>(null);
  const [fault, setFault] = useState<string>();
  const [busy, setBusy] = useState(false);
  const [update, setUpdate] = useState(false);
  const post = async <T,>(to: string) =>
    request<T>("POST", to, { file: await bytes, columns, update });
  const {
    value: preview,
    error,
    current,
  } = useLoad(JSON.stringify(columns), () => post<Preview>(`${path}/preview`));
  const add = () => {
    setBusy(true);
    post(path).then(
      () => {
        refresh();
        onDone();
      },
      (cause) => {
        setFault(sentenceOf(cause));
        setBusy(false);
      },
    );
  };
  const count = preview?.rows.filter(({ known }) => !known).length ?? 0;
  const namesakes = preview?.rows.filter(({ updates }) => updates).length ?? 0;
  return (
    <>
      {preview && (
        <Grid preview={preview} columns={columns ?? preview.columns} onMatch={setColumns} />
      )}
      {[...(preview?.problems ?? []), error, fault].map(
        (it) => it && <Refusal key={it}>{it}</Refusal>,
      )}
      {namesakes > 0 && (
        <label className="updating">
          <input
            type="checkbox"
            checked={update}
            onChange={({ target }) => setUpdate(target.checked)}
          />
          {namesakes === 1
            ? "Replace my entry of the same name, instead of adding another"
            : `Replace my ${namesakes} entries of the same names, instead of adding others`}
        </label>
      )}
      <footer>
        <p className="note" role="status">
          {preview ? verdictOn(preview) : !error && `Reading ${file.name}…`}
        </p>
        <FileButton onFile={onFile}>Another file</FileButton>
        <button
          type="button"
          className="primary"
          disabled={!current || !preview?.ready || !count || busy}
          onClick={add}
        >
          Import {count > 0 && `${count} ${count === 1 ? "row" : "rows"}`}
        </button>
      </footer>
    </>
  );
}

const isTroubled = ({ problems, warnings }: Preview["rows"][number]) =>
  problems.length + warnings.length > 0;

function verdictOn({ rows, columns, ready }: Preview) {
  const unreadable = rows.filter(({ problems }) => problems.some((it) => !it.breaks_rules)).length;
  const illegal = rows.filter(isTroubled).length - unreadable;
  const unmatched = columns.filter((id) => !id).length;
  const known = rows.filter((row) => row.known).length;
  return [
    ready && "Every row can be read.",
    unreadable && `${unreadable} of ${rows.length} cannot be read yet.`,
    known && `The hangar already has ${known}, which ${known === 1 ? "is" : "are"} passed over.`,
    illegal && `${illegal} will be kept with warnings.`,
    unmatched && `${unmatched} ${unmatched === 1 ? "column is" : "columns are"} left out.`,
  ]
    .filter(Boolean)
    .join(" ");
}

interface GridProps {
  preview: Preview;
  columns: Preview["columns"];
  onMatch: (columns: Preview["columns"]) => void;
}

function Grid({ preview: { headings, fields, rows }, columns, onMatch }: GridProps) {
  const places = [...headings.keys()];
  const troubled = rows.filter(isTroubled).slice(0, MOST_ROWS_SHOWN);
  const fresh = rows.filter(({ known }) => !known);
  const shown = fresh.filter((row, place) => place < MOST_ROWS_SHOWN || troubled.includes(row));
  return (
    <div className="cells">
      <table>
        <thead>
          <tr>
            <th>Line</th>
            {places.map((place) => (
              <th key={place} className={columns[place] ? "" : "left-out"}>
                <label>
                  {headings[place] || `Column ${place + 1}`}
                  <select
                    value={columns[place] ?? ""}
                    onChange={({ target }) => onMatch(columns.with(place, target.value || null))}
                  >
                    <option value="">Leave out</option>
                    {fields.map(({ id, title }) => (
                      <option key={id} value={id}>
                        {title}
                      </option>
                    ))}
                  </select>
                </label>
              </th>
            ))}
          </tr>
        </thead>
        {shown.map(({ line, cells, problems, warnings }) => (
          <tbody key={line}>
            <tr>
              <th>{line}</th>
              {places.map((place) => (
                <td key={place} className={columns[place] ? "" : "left-out"}>
                  {cells[place]}
                </td>
              ))}
            </tr>
            {[...problems, ...warnings].map(({ place, message, breaks_rules }, index) => (
              <tr
                key={place + message}
                className={breaks_rules || index >= problems.length ? "illegal" : "unreadable"}
              >
                <td />
                <td colSpan={places.length}>
                  <span>{place ? `${place}: ${message}` : message}</span>
                </td>
              </tr>
            ))}
          </tbody>
        ))}
      </table>
      {shown.length < fresh.length && (
        <p className="note">And {fresh.length - shown.length} more.</p>
      )}
    </div>
  );
}
