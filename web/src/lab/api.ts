import { useEffect, useState } from "react";
import { download, request } from "../api/http";
import type { components } from "../api/schema";
import type { Plan, TableInfo } from "../api/types";
import { useLoad } from "../api/useLoad";

type Schemas = components["schemas"];

export type Inquiry = Schemas["Simulation"] | Schemas["Contrast"] | Schemas["Pricing"];
export type Kind = Inquiry["kind"];
export type Market = Schemas["MarketInfo"];
export type RunInfo = Schemas["RunInfo"];
export type Variables = Schemas["Variables"];
export type Ware = NonNullable<Schemas["Pricing"]["units"]>[number];

const at = (id: string, route = "") => `lab/runs/${encodeURIComponent(id)}${route}`;

export const lab = {
  markets: () => request<Market[]>("GET", "lab/markets"),
  variables: (plan: Plan) => request<Variables>("POST", "lab/variables", plan),
  runs: () => request<RunInfo[]>("GET", "lab/runs"),
  begin: (inquiry: Inquiry) => request<RunInfo>("POST", "lab/runs", inquiry),
  report: (id: string) => request<Schemas["RunReport"]>("GET", at(id)),
  stop: (id: string) => request("POST", at(id, "/stop")),
  resume: (id: string) => request("POST", at(id, "/resume")),
  lengthen: (id: string, games: number) => request("POST", at(id, `/resume?games=${games}`)),
  remove: (id: string) => request("DELETE", at(id)),
  download: (id: string, name: string) => download(at(id, `/files/${name}`)),
  games: (id: string, after: number) =>
    request<Schemas["PlayedGame"][]>("GET", at(id, `/games?after=${after}`)),
  watch: (id: string, game: number) => request<TableInfo>("POST", at(id, `/games/${game}/table`)),
};

export const isBusy = ({ state }: RunInfo) => state === "running" || state === "waiting";

/** A pricing of fewer games often ends with no prices. */
export const FEWEST_TO_PRICE = 300;

const PAUSE = 1200;

/** Loads again, a little after each answer, for as long as it is `changing`. */
export function useLive<T>(load: () => Promise<T>, changing: (value: T) => boolean) {
  const [round, setRound] = useState(0);
  const loaded = useLoad(`${round}`, load);
  const again = loaded.current && loaded.value !== undefined && changing(loaded.value);
  useEffect(() => {
    if (!again) return;
    const timer = setTimeout(() => setRound(round + 1), PAUSE);
    return () => clearTimeout(timer);
  }, [again, round]);
  return { ...loaded, reload: () => setRound((it) => it + 1) };
}
