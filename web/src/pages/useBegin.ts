import { useState } from "react";
import { sentenceOf } from "../api/http";
import { server } from "../api/server";
import {
  EASIEST_BOT,
  type GameInfo,
  type NewTable,
  PERSON,
  type Team,
  USUAL_BOT,
} from "../api/types";
import { go, links } from "../routes";

export const introOf = ({ id, scenarios }: GameInfo) =>
  (scenarios.find((scenario) => scenario.id === `${id}/intro`) ?? scenarios[0])?.id ?? "";

/** The first seat is a person's, and bots have the rest. An intro's enemies go easy. */
export function usualPlayers(teams: Team[], isIntro: boolean): Record<string, string> {
  return Object.fromEntries(
    teams.flatMap(({ seats }, side) =>
      seats.map((seat, place) => {
        if (side) return [seat, isIntro ? EASIEST_BOT : USUAL_BOT];
        return [seat, place ? USUAL_BOT : PERSON];
      }),
    ),
  );
}

/** Starts a game and goes to its table. */
export function useBegin() {
  const [starting, setStarting] = useState(false);
  const [error, setError] = useState<string>();
  async function begin(plan: NewTable | Promise<NewTable>) {
    setStarting(true);
    try {
      const { id } = await server.begin(await plan);
      go(links.table(id));
    } catch (fault) {
      setError(sentenceOf(fault));
      setStarting(false);
    }
  }
  return { begin, starting, error };
}
