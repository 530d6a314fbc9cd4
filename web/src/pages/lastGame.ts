import { useEffect } from "react";
import type { GameInfo } from "../api/types";
import { recall, remember } from "../ui/preferences";

const KEY = "game";

export const lastGame = () => recall(KEY);
export const rememberGame = (id: string) => remember(KEY, id);

/** The game that an address names, or else the one last looked at in the hangar, odds or lab. */
export function useGameAt(games: GameInfo[] | undefined, id: string | undefined) {
  const found = games?.find((each) => each.id === (id || lastGame()));
  const game = id ? found : (found ?? games?.[0]);
  useEffect(() => game && rememberGame(game.id), [game]);
  return game;
}
