import type { ComponentType } from "react";
import type { Answer, Hint, Judgement, Line, Prompt, Team, Tool, View } from "../api/types";
import { useLoad } from "../api/useLoad";
import type { Silhouette } from "../art/parts";

/** What a game's own components are given. */
export interface PlayProps {
  view: View;
  teams: Team[];
  seat: string | null;
  /** The question for this seat; null while anyone else plays or a line is being shown. */
  prompt: Prompt | null;
  /** The log line being shown just now. */
  line: Line | null;
  /** Several answers are a draft: all are taken, or none. */
  answer: (...answers: Answer[]) => void;
  /** What the draft's last answer would do; null if the game has moved on. */
  preview: (...answers: Answer[]) => Promise<Judgement | null>;
  /** The veteran's choice, or `deeply` the ace's; null if the game has moved on. */
  hint: (deeply?: boolean) => Promise<Hint | null>;
  command: (command: { do: string; [field: string]: unknown }) => void;
}

/** The default export of `games/GAME/index.ts(x)`. */
export interface Plugin {
  /** Overrides for the custom properties in `styles/base.css`. */
  theme?: Record<`--${string}`, string>;
  /** By `art`, beside or in place of the shared ones. */
  silhouettes?: Record<string, Silhouette>;
  /** Tabs beside the log. */
  panels?: { title: string; Panel: ComponentType<PlayProps> }[];
  /** By `do`: what the prompt shows for a tool whose input is "own". */
  tools?: Record<string, ComponentType<PlayProps & { tool: Tool }>>;
  /** Takes the place of the prompt's options and tools, and of its Enter key. */
  Question?: ComponentType<PlayProps & { prompt: Prompt }>;
  /** Takes the board's place at the table. */
  Stage?: ComponentType<PlayProps>;
  /** Each key and what it does, listed in the menu in place of the board's. */
  keys?: [string, string][];
  /** Takes the board's place on the home page and in set-up. */
  Picture?: ComponentType<{ view: View }>;
  /** What replaces any of the above for some views only, such as those between two battles. */
  during?: (view: View) => Plugin | undefined;
}

export function pluginFor(plugin: Plugin, view: View): Plugin {
  const changes = plugin.during?.(view);
  return changes ? { ...plugin, ...changes } : plugin;
}

const PLUGINS = import.meta.glob<Plugin>("./*/index.{ts,tsx}", { import: "default" });
const NONE: Plugin = {};

export function usePlugin(game: string) {
  const load = PLUGINS[`./${game}/index.ts`] ?? PLUGINS[`./${game}/index.tsx`];
  return useLoad(game, load ?? (async () => NONE));
}
