import { useEffect, useSyncExternalStore } from "react";
import { download, request, sentenceOf, upload } from "./http";
import type { components } from "./schema";
import type { Draft, Prospect } from "./types";

type Schemas = components["schemas"];

type Data = Record<string, unknown>;

export type Appraisal = Schemas["Appraisal"];
export type Entry = Schemas["Entry"];
export type Flaw = Schemas["Flaw"];
export type Kind = Schemas["KindInfo"];

export const [FORCES, HOUSE_RULES, MAPS, SCENARIOS, UNITS] = [
  "forces",
  "house_rules",
  "maps",
  "scenarios",
  "units",
] as const;

export const freshSeed = () => 1 + Math.floor(Math.random() * 99_999);

const at = (...steps: string[]) => ["library", ...steps].map(encodeURIComponent).join("/");

const thenRefresh = <T>(answer: T) => {
  refresh();
  return answer;
};

export const library = {
  kinds: (game: string) => request<Kind[]>("GET", at(game)),
  entries: (game: string, kind: string) => request<Entry[]>("GET", at(game, kind)),
  entry: (game: string, kind: string, id: string) => request<Entry>("GET", at(game, kind, id)),
  save: (game: string, kind: string, id: string | undefined, data: Data) =>
    request<Entry>(id ? "PUT" : "POST", at(game, kind, ...(id ? [id] : [])), { data }).then(
      thenRefresh,
    ),
  remove: (game: string, kind: string, id: string) =>
    request("DELETE", at(game, kind, id)).then(thenRefresh),
  import: async (file: File) => request<Entry>("POST", at(), await upload(file)).then(thenRefresh),
  read: async (file: File) => request<Draft>("POST", "drafts", await upload(file)),
  appraise: (draft: Draft) => request<Appraisal>("POST", "drafts/appraisal", draft),
  preview: (draft: Draft) => request<Prospect>("POST", "drafts/prospect", draft),
  draw: (game: string, asked: Schemas["Drafting"]) =>
    request<Schemas["Drawing"]>("POST", `games/${encodeURIComponent(game)}/charts`, asked),
  export: (draft: Draft) => download("drafts/file", draft),
};

interface Listing {
  entries?: Entry[];
  error?: string;
}

const UNKNOWN: Listing = {};
const listings = new Map<string, Listing>();
const asked = new Map<string, Promise<void>>();
const listeners = new Set<() => void>();
let edition = 0;

const announce = () => {
  for (const listener of listeners) listener();
};

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** What is listed stays in sight while it is fetched again. */
export function refresh() {
  asked.clear();
  edition += 1;
  announce();
}
addEventListener("hashchange", refresh);

function list(path: string, wanted: number) {
  const settle = (listing: Listing) => {
    if (wanted === edition) listings.set(path, listing);
    announce();
  };
  const reply =
    asked.get(path) ??
    request<Entry[]>("GET", path).then(
      (entries) => settle({ entries }),
      (error) => settle({ ...listings.get(path), error: sentenceOf(error) }),
    );
  asked.set(path, reply);
  return reply;
}

export const listInAdvance = (game: string, kinds: string[]) =>
  Promise.all(kinds.map((kind) => list(at(game, kind), edition)));

/** A kind's entries, fetched once for all the fields that name them. Nothing without a kind. */
export function useListing(game: string, kind: string | undefined): Listing {
  const path = kind ? at(game, kind) : "";
  const current = useSyncExternalStore(subscribe, () => edition);
  useEffect(() => void (path && list(path, current)), [path, current]);
  return useSyncExternalStore(subscribe, () => listings.get(path) ?? UNKNOWN);
}
