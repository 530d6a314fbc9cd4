import { useEffect, useEffectEvent, useState } from "react";
import { sentenceOf } from "./http";

export interface Loaded<T> {
  value?: T;
  error?: string;
  /** False while `value` still belongs to an earlier key. */
  current: boolean;
}

/** Loads again whenever `key` changes, and keeps the last value meanwhile. */
export function useLoad<T>(key: string, load: () => Promise<T>): Loaded<T> {
  const [state, setState] = useState<{ key?: string; value?: T; error?: string }>({});
  const start = useEffectEvent(load);
  useEffect(() => {
    let wanted = true;
    start().then(
      (value) => wanted && setState({ key, value }),
      (error) => wanted && setState(({ value }) => ({ key, value, error: sentenceOf(error) })),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return { value: state.value, error: state.error, current: state.key === key };
}
