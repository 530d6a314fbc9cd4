import { useEffect, useState } from "react";
import { download, request } from "../api/http";
import type { components } from "../api/schema";
import { useLoad } from "../api/useLoad";

type Schemas = components["schemas"];
export type Asked = Schemas["OddsAsked"];
export type Attack = Asked["attack"];
export type Comparison = Schemas["Comparison"];
export type Flag = Schemas["OddsFlag"];
export type Form = Schemas["OddsForm"];
export type Line = Schemas["OddsLine"];
export type Pickable = Schemas["Pickable"];
export type Reckoning = Schemas["Reckoning"];

const at = (game: string, route = "") => `odds/${encodeURIComponent(game)}${route}`;

export const odds = {
  form: (game: string) => request<Form>("GET", at(game)),
  reckon: (game: string, asked: Asked) => request<Reckoning>("POST", at(game), asked),
  export: (game: string, asked: Asked) => download(at(game, "/csv"), asked),
  compare: (game: string, asked: Schemas["ComparisonAsked"]) =>
    request<Comparison>("POST", at(game, "/comparison"), asked),
  exportComparison: (game: string, asked: Schemas["ComparisonAsked"]) =>
    download(at(game, "/comparison/csv"), asked),
};

const PAUSE = 150;

/** Asks once the question has stopped changing, and keeps the last answer meanwhile. */
export function useAnswer<Q, T>(question: Q, ask: (question: Q) => Promise<T>) {
  const key = JSON.stringify(question);
  const [settled, setSettled] = useState(key);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(key), PAUSE);
    return () => clearTimeout(timer);
  }, [key]);
  const loaded = useLoad(settled, () => ask(JSON.parse(settled)));
  return { ...loaded, current: loaded.current && settled === key };
}
