import { useEffect, useState } from "react";
import type { Answer, Judgement } from "../api/types";
import type { PlayProps } from "../games/plugin";

const REST = 40;

/**
 * What the server makes of an answer that keeps changing, as under a moving pointer. One request
 * is out at a time, and the last judgement stays until the next comes; `current` tells them apart.
 */
export function useJudgement(preview: PlayProps["preview"], answer: Answer | undefined) {
  const wanted = answer === undefined ? undefined : JSON.stringify(answer);
  const [last, setLast] = useState<{ of: string; judgement: Judgement | null }>();
  const [asking, setAsking] = useState(false);
  useEffect(() => {
    if (wanted === undefined) setLast(undefined);
    if (asking || wanted === undefined || wanted === last?.of) return;
    setAsking(true);
    preview(JSON.parse(wanted)).then((judgement) => {
      setLast({ of: wanted, judgement });
      setTimeout(() => setAsking(false), REST);
    });
  }, [preview, wanted, asking, last]);
  const judgement = (wanted !== undefined && last?.judgement) || undefined;
  return { judgement, current: wanted === last?.of };
}
