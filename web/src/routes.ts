import { useSyncExternalStore } from "react";

export const links = {
  home: "#/",
  setup: (game: string) => `#/new/${game}`,
  rules: (game: string) => `#/rules/${game}`,
  table: (id: string) => `#/table/${id}`,
};

export function go(link: string) {
  location.hash = link;
}

function subscribe(changed: () => void) {
  addEventListener("hashchange", changed);
  return () => removeEventListener("hashchange", changed);
}

export function useRoute() {
  const [, page = "", id = ""] = useSyncExternalStore(subscribe, () => location.hash).split("/");
  return { page, id };
}
