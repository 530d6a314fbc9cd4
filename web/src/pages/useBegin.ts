import { useState } from "react";
import { sentenceOf } from "../api/http";
import { server } from "../api/server";
import type { GameInfo, NewTable } from "../api/types";
import { go, links } from "../routes";

export const introOf = ({ id, scenarios }: GameInfo) =>
  (scenarios.find((scenario) => scenario.id === `${id}/intro`) ?? scenarios[0])?.id ?? "";

/** Starts a game and goes to its table. */
export function useBegin() {
  const [starting, setStarting] = useState(false);
  const [error, setError] = useState<string>();
  async function begin(plan: NewTable) {
    setStarting(true);
    try {
      go(links.table((await server.begin(plan)).id));
    } catch (fault) {
      setError(sentenceOf(fault));
      setStarting(false);
    }
  }
  return { begin, starting, error };
}
