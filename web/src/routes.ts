import { useSyncExternalStore } from "react";

const route = () => {
  const [, page = "", ...place] = location.hash.split("/");
  const [id = "", key = ""] = place;
  return { page, place, id, key: page === "table" || page === "replay" ? key : "" };
};

/** A guest's key stays after the #, which no server or proxy is sent. */
export const linkKey = () => route().key;

const withKey = (link: string, key: string) => (key ? `${link}/${key}` : link);

export const links = {
  home: "#/",
  setup: (game: string) => `#/new/${game}`,
  setupOwn: (game: string, scenario: string) => `#/new/${game}/own/${scenario}`,
  setupWith: (game: string, force: string) => `#/new/${game}/force/${force}`,
  companion: (game: string) => `#/new/${game}/companion`,
  rules: (game: string) => `#/rules/${game}`,
  hangar: (...place: string[]) => ["#/hangar", ...place].join("/"),
  odds: (...place: string[]) => ["#/odds", ...place].join("/"),
  lab: (...place: string[]) => ["#/lab", ...place].join("/"),
  table: (id: string, key = linkKey()) => withKey(`#/table/${id}`, key),
  replay: (id: string, step?: number) =>
    step ? `#/replay/${id}/${linkKey()}/${step}` : withKey(`#/replay/${id}`, linkKey()),
};

export function go(link: string) {
  location.hash = link;
}

function subscribe(changed: () => void) {
  addEventListener("hashchange", changed);
  return () => removeEventListener("hashchange", changed);
}

export function useRoute() {
  useSyncExternalStore(subscribe, () => location.hash);
  return route();
}
