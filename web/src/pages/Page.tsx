import type { ReactNode } from "react";
import { links } from "../routes";

export function Page({ title, children }: { title?: string; children: ReactNode }) {
  return (
    <div className="page">
      <title>{title ? `${title} · Mechtable` : "Mechtable"}</title>
      <header className="masthead">
        <a className="logo" href={links.home}>
          <img src="icon.svg" alt="" /> Mechtable
        </a>
      </header>
      <main>{children}</main>
    </div>
  );
}
