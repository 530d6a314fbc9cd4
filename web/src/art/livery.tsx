import { createContext, type ReactNode, use, useMemo } from "react";
import type { Team } from "../api/types";
import type { Plugin } from "../games/plugin";
import { FALLBACK, SILHOUETTES } from "./silhouettes";

/** Each side has a shape as well as a colour: outlines of radius 1. */
const SHAPES = [
  "M0-1A1 1 0 0 1 0 1 1 1 0 0 1 0-1Z",
  "M0-1.08.935-.54V.54L0 1.08-.935.54V-.54Z",
  "M-.7-.92H.7L.92-.7V.7L.7.92H-.7L-.92.7V-.7Z",
  "M0-1.15 1.15 0 0 1.15-1.15 0Z",
] as const;

const Context = createContext<{ teams: Team[]; plugin: Plugin }>({ teams: [], plugin: {} });

/** Tells everything drawn inside it which teams play, and what art the game brings. */
export function Livery({
  teams,
  plugin,
  children,
}: {
  teams: Team[];
  plugin: Plugin;
  children: ReactNode;
}) {
  // Every screen brings the same teams in a new array, which must not redraw every token.
  const json = JSON.stringify(teams);
  const value = useMemo(() => ({ teams: JSON.parse(json), plugin }), [json, plugin]);
  return <Context value={value}>{children}</Context>;
}

/** The class that sets `--team`, and the shape, for a team or for one of its seats. */
export function useTeam(name: string | null | undefined) {
  const { teams } = use(Context);
  const named = teams.findIndex((team) => team.name === name);
  const place = named >= 0 ? named : teams.findIndex((team) => team.seats.includes(name ?? ""));
  const index = place % SHAPES.length;
  return {
    className: place < 0 ? "team-none" : `team-${index}`,
    shape: SHAPES[index] ?? SHAPES[0],
  };
}

export function useSilhouette(art: string) {
  const known = new Map(Object.entries({ ...SILHOUETTES, ...use(Context).plugin.silhouettes }));
  return known.get(art) ?? FALLBACK;
}
