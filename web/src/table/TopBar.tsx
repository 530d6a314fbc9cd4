import { useState } from "react";
import type { Rule, Screen, View } from "../api/types";
import { links } from "../routes";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";
import { Reference } from "../ui/Reference";
import { useKeys } from "../ui/useKeys";
import { Menu } from "./panels/Menu";
import { Score } from "./panels/Sides";
import type { Session } from "./session";

interface Props {
  screen: Screen;
  view: View;
  session: Session;
  rules: Rule[];
  /** The seat whose move it is. */
  mover: string | null;
  canUndo: boolean;
  overrule: () => void;
  /** What Undo does once dice stand in its way. */
  rewind?: () => void;
}

export function TopBar(props: Props) {
  const { screen, view, session, rules, mover, canUndo, overrule, rewind } = props;
  const [open, setOpen] = useState<"menu" | "rules">();
  const close = () => setOpen(undefined);
  const moving = screen.teams.find(({ seats }) => seats.includes(mover ?? ""));
  useKeys({ u: canUndo && session.undo });
  return (
    <>
      <header className="top-bar">
        <a className="logo" href={links.home} aria-label="Home" title="Home (the game is kept)">
          <img src="icon.svg" alt="" />
        </a>
        <h1>
          {view.clock}
          <small>{view.phase || screen.table.title}</small>
        </h1>
        <div className="sides">
          {view.sides.map((side) => (
            <Score key={side.team} side={side} awaited={side.team === moving?.name} />
          ))}
        </div>
        <nav aria-label="Table">
          <IconButton
            icon="undo"
            label={screen.can_undo || !canUndo ? "Undo" : "Ask to undo"}
            shortcut="U"
            disabled={!canUndo && !rewind}
            onClick={(!canUndo && rewind) || session.undo}
          />
          <IconButton icon="book" label="Rules" onClick={() => setOpen("rules")} />
          <IconButton icon="menu" label="Menu" onClick={() => setOpen("menu")} />
        </nav>
      </header>
      {open === "menu" && (
        <Menu screen={screen} session={session} overrule={overrule} onClose={close} />
      )}
      {open === "rules" && (
        <Dialog title="Rules" className="wide" onClose={close}>
          <Reference rules={rules} />
        </Dialog>
      )}
    </>
  );
}
