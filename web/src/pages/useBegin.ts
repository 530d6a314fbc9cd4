import { useState } from "react";
import { sentenceOf } from "../api/http";
import { server } from "../api/server";
import type { GameInfo, NewTable } from "../api/types";
import { go, links } from "../routes";
import { holdForBriefing } from "../table/briefing";

export const introOf = ({ id, scenarios }: GameInfo) =>
  (scenarios.find((scenario) => scenario.id === `${id}/intro`) ?? scenarios[0])?.id ?? "";

/** Starts a game and goes to its table. */
export function useBegin() {
  const [starting, setStarting] = useState(false);
  const [error, setError] = useState<string>();
  async function begin(plan: NewTable, briefed = false) {
    setStarting(true);
    try {
      const { id } = await server.begin(plan);
      if (briefed) holdForBriefing(id);
      go(links.table(id));
    } catch (fault) {
      setError(sentenceOf(fault));
      setStarting(false);
    }
  }
  return { begin, starting, error };
}
