/** An entry as its file has it. A draft may hold anything anywhere. */
export type Data = Record<string, unknown>;
export type Path = (string | number)[];

export const isData = (value: unknown): value is Data =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const dataOf = (value: unknown): Data => (isData(value) ? value : {});
export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const numberOf = (value: unknown) => (typeof value === "number" ? value : 0);
export const textOf = (value: unknown) =>
  typeof value === "string" || typeof value === "number" ? `${value}` : "";

export const nameOf = (data: Data) => textOf(data.name ?? data.title);

const LABELS = ["name", "origin", "source"];

/** With some keys set, or removed by `undefined`. Altered figures are no longer the book's. */
export function changed(data: Data, changes: Data): Data {
  const isAltered = Object.keys(changes).some((key) => !LABELS.includes(key));
  const origin = isAltered && data.origin === "rulebook" ? { origin: undefined } : {};
  const entries = Object.entries({ ...data, ...origin, ...changes });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** The user's own, to alter. */
export const copyOf = (data: Data) => changed(data, { origin: undefined, source: undefined });

export function moved<T>(list: T[], from: number, to: number) {
  return list.toSpliced(from, 1).toSpliced(to, 0, ...list.slice(from, from + 1));
}
