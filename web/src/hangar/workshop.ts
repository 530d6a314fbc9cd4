import { type ComponentType, createContext, use } from "react";
import { type Flaw, type Kind, library, useListing } from "../api/library";
import { useLoad } from "../api/useLoad";
import { usePlugin } from "../games/plugin";
import { type Data, dataOf, isData, type Path } from "./data";
import type { FieldProps, Schema } from "./form/schema";

/** What a game's own builder is given. It leaves to `<Fields>` whatever it does not draw itself. */
export interface BuilderProps {
  schema: Schema;
  data: Data;
  path: Path;
  onChange: (data: Data) => void;
}

/** The default export of `games/GAME/hangar.tsx`. */
export interface Workshop {
  /** By kind: takes the place of the plain form. */
  builders?: Record<string, ComponentType<BuilderProps>>;
  /** By kind: the plain form's panels, each a title and the keys in it. */
  groups?: Record<string, Record<string, string>>;
  /** By `x-format`: takes the place of a text box. */
  formats?: Record<string, ComponentType<FieldProps>>;
  /** Keys under a scenario's `sides` that are left to the map editor. */
  drawn?: string[];
  /** The silhouettes to choose from, if not all of the game's. */
  arts?: string[];
}

const WORKSHOPS = import.meta.glob<Workshop>("../games/*/hangar.tsx", { import: "default" });

export interface Bench {
  game: string;
  kinds: Kind[];
  workshop: Workshop;
}

/** All that the forms of one game need. */
export function useBenchFor(game: string) {
  const { value: plugin } = usePlugin(game);
  const { value, error } = useLoad(game, async (): Promise<Bench> => {
    const [kinds, workshop = {}] = await Promise.all([
      library.kinds(game),
      WORKSHOPS[`../games/${game}/hangar.tsx`]?.(),
    ]);
    return { game, kinds, workshop };
  });
  return { bench: value, plugin, error };
}

export const BenchContext = createContext<Bench>({ game: "", kinds: [], workshop: {} });
export const FlawsContext = createContext<Flaw[]>([]);
export const useBench = () => use(BenchContext);

export const OWN_SIDE = [{ name: "", seats: [] }];

export function useEntries(kind: string | undefined) {
  const { game, kinds } = useBench();
  return useListing(game, kinds.find(({ id }) => id === kind)?.id).entries;
}

/** Looks up what a field holds, be it an id, a whole entry or `{like: ID, ...}`. */
export function useLookup(kind: string | undefined) {
  const entries = useEntries(kind);
  return (value: unknown) => {
    const { like, ...own } = dataOf(value);
    const entry = entries?.find(({ id }) => id === (isData(value) ? like : value));
    return { entry, data: { ...entry?.data, ...own } as Data, isOwn: isData(value) };
  };
}
