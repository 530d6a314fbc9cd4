import type { ReactNode } from "react";
import { linkKey, links } from "../routes";

export function Page({ title, children }: { title?: string; children: ReactNode }) {
  return (
    <div className="page">
      <title>{title ? `${title} · Mechtable` : "Mechtable"}</title>
      <header className="masthead">
        <a className="logo" href={links.home}>
          <img src="icon.svg" alt="" /> Mechtable
        </a>
        {!linkKey() && (
          <nav aria-label="Mechtable">
            <a href={links.home}>Games</a>
            <a href={links.hangar()}>Hangar</a>
            <a href={links.odds()}>Odds</a>
            <a href={links.lab()}>Lab</a>
          </nav>
        )}
      </header>
      <main>{children}</main>
    </div>
  );
}
