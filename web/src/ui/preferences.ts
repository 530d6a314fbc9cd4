import { useState } from "react";

/** Storage may be switched off or hold anything, and play goes on regardless. */
export function recall(key: string): string | null {
  try {
    return localStorage.getItem(`mechtable.${key}`);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string) {
  try {
    localStorage.setItem(`mechtable.${key}`, value);
  } catch {
    // The choice then lasts until the page is closed.
  }
}

export function useRemembered(key: string, fallback: string) {
  const [value, setValue] = useState(() => recall(key) ?? fallback);
  const change = (next: string) => {
    remember(key, next);
    setValue(next);
  };
  return [value, change] as const;
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
