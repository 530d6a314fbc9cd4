import { useState } from "react";
import { sentenceOf } from "../api/http";
import { type Entry, type Kind, library, useListing } from "../api/library";
import type { GameInfo } from "../api/types";
import { PrintButton, printing } from "../files/PrintButton";
import { isTable, Spreadsheet } from "../files/Spreadsheet";
import { Page } from "../pages/Page";
import { useBegin } from "../pages/useBegin";
import { go, links } from "../routes";
import { FileButton } from "../ui/FileButton";
import { Icon, IconButton } from "../ui/Icon";
import { capital } from "../ui/words";
import { copying, NEW } from "./Builder";
import { Deleting } from "./Deleting";
import { Cost, FigureLine, Origin } from "./Gist";
import { Thumbnail } from "./Thumbnail";
import { useBench } from "./workshop";

const MANY = 12;

/** On a phone the tabs run off the side. */
const reveal = (tab: HTMLElement | null) => {
  tab?.scrollIntoView({ block: "nearest", inline: "center" });
};

/** One game's library: its kinds, and the entries of one of them. */
export function Shelf({ games, kind }: { games: GameInfo[]; kind: Kind }) {
  const { game, kinds } = useBench();
  return (
    <Page title={`${kind.plural} · Hangar`}>
      <div className="hangar-top">
        <h1>The hangar</h1>
        <nav aria-label="Games">
          {games.map(({ id, title }) => (
            <a
              key={id}
              href={links.hangar(id)}
              aria-current={id === game}
              ref={id === game ? reveal : null}
            >
              {title}
            </a>
          ))}
        </nav>
      </div>
      <div className="shelves">
        <nav aria-label="Kinds">
          {kinds.map(({ id, plural }) => (
            <a
              key={id}
              href={links.hangar(game, id)}
              aria-current={id === kind.id}
              ref={id === kind.id ? reveal : null}
            >
              {plural}
            </a>
          ))}
        </nav>
        <Entries key={kind.id} kind={kind} />
      </div>
    </Page>
  );
}

function Entries({ kind }: { kind: Kind }) {
  const { game } = useBench();
  const { entries, error } = useListing(game, kind.id);
  const [fault, setFault] = useState<string>();
  const [sought, setSought] = useState("");
  const found = (entries ?? []).filter(({ name }) =>
    name.toLowerCase().includes(sought.trim().toLowerCase()),
  );
  const [table, setTable] = useState<{ file?: File }>();
  const bring = (file: File) =>
    kind.tabular && isTable(file)
      ? setTable({ file })
      : library.import(file).then(
          (entry) => go(links.hangar(entry.game, entry.kind, entry.id)),
          (cause) => setFault(sentenceOf(cause)),
        );
  const cards = (own: boolean) =>
    found
      .filter((entry) => entry.own === own)
      .map((entry) => <Card key={entry.id} kind={kind} entry={entry} />);
  const [yours, bundled] = [cards(true), cards(false)];
  return (
    <div className="shelf">
      <header>
        <div>
          <h2>{kind.plural}</h2>
          <p className="note">{kind.summary}</p>
        </div>
        <div className="buttons">
          <a className="button primary" href={links.hangar(game, kind.id, NEW)}>
            New {kind.title.toLowerCase()}
          </a>
          <FileButton onFile={bring}>Import</FileButton>
          {kind.tabular && (
            <button type="button" onClick={() => setTable({})}>
              Spreadsheet
            </button>
          )}
          {table && (
            <Spreadsheet game={game} kind={kind} {...table} onClose={() => setTable(undefined)} />
          )}
        </div>
      </header>
      {(fault ?? error) && (
        <p className="refusal" role="alert">
          {fault ?? error}
        </p>
      )}
      {entries && entries.length > MANY && (
        <input
          type="search"
          aria-label="Search"
          placeholder="Search"
          value={sought}
          onChange={({ target }) => setSought(target.value)}
        />
      )}
      <section aria-label="Yours">
        <h4>Yours</h4>
        <div className="entries">{yours}</div>
        {entries && !yours.length && !sought && (
          <p className="nothing">
            Nothing yet. Start afresh, import a file
            {bundled.length > 0 && ", or open one below to work on a copy"}.
          </p>
        )}
      </section>
      {bundled.length > 0 && (
        <section aria-label="Bundled">
          <h4>Bundled</h4>
          <div className="entries">{bundled}</div>
        </section>
      )}
    </div>
  );
}

function Card({ kind, entry }: { kind: Kind; entry: Entry }) {
  const { game, id, name, own, summary, appraisal } = entry;
  const { begin, starting, error } = useBegin();
  const [fault, setFault] = useState<string>();
  const [deleting, setDeleting] = useState(false);
  const draft = { game, kind: kind.id, data: id };
  const [problem] = appraisal.problems;
  return (
    <article className="entry" aria-label={name}>
      <Thumbnail entry={entry} />
      <header>
        <h3>
          <a href={links.hangar(game, kind.id, id)}>{name}</a>
        </h3>
        <Cost appraisal={appraisal} />
      </header>
      <FigureLine appraisal={appraisal} />
      {summary && <p className="note">{summary}</p>}
      {problem && (
        <p className="flaw">
          {problem.place && `${capital(problem.place)}: `}
          {problem.message}{" "}
          {appraisal.problems.length > 1 && `And ${appraisal.problems.length - 1} more.`}
        </p>
      )}
      {(fault ?? error) && (
        <p className="refusal" role="alert">
          {fault ?? error}
        </p>
      )}
      <footer>
        <Origin entry={entry} />
        {own && (
          <IconButton icon="bin" label={`Delete ${name}`} onClick={() => setDeleting(true)} />
        )}
        <IconButton
          icon="copy"
          label={`Start from a copy of ${name}`}
          onClick={() => go(links.hangar(game, kind.id, own ? copying(id) : id))}
        />
        <IconButton
          icon="download"
          label={`Export ${name}`}
          disabled={!appraisal.readable}
          onClick={() => library.export(draft).catch((cause) => setFault(sentenceOf(cause)))}
        />
        <PrintButton
          name={name}
          about={`${name}, on paper.`}
          disabled={!appraisal.readable}
          print={printing(draft)}
        />
        {kind.playable && (
          <button
            type="button"
            disabled={starting || !appraisal.legal}
            onClick={() => begin({ scenario: draft, deploy_for_me: true })}
          >
            <Icon name="play" /> Play
          </button>
        )}
      </footer>
      {deleting && (
        <Deleting
          kind={kind.id}
          id={id}
          name={name}
          onClose={() => setDeleting(false)}
          onFault={setFault}
          onGone={() => setFault(undefined)}
        />
      )}
    </article>
  );
}
