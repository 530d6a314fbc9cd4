import { useEffect, useState } from "react";
import { library } from "../api/library";
import type { Draft } from "../api/types";
import { useLoad } from "../api/useLoad";

const PAUSE = 200;

/** The text, once it has stopped changing. */
export function useSettled(text: string) {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), PAUSE);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}

/** A draft's cost and problems. They are `current` once they have caught up with the typing. */
export function useAppraisal(draft: Draft | undefined) {
  const json = draft ? JSON.stringify(draft) : "";
  const settled = useSettled(json);
  const loaded = useLoad(settled, async () =>
    settled ? library.appraise(JSON.parse(settled)) : undefined,
  );
  return { ...loaded, current: loaded.current && settled === json };
}
