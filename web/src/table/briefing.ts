/** An intro begun from the home page waits, once it is set up, until its briefing has been read. */
const pending = new Map<string, { read: Promise<void>; end: () => void }>();

export function holdForBriefing(table: string) {
  let end = () => {};
  const read = new Promise<void>((resolve) => {
    end = resolve;
  });
  pending.set(table, { read, end });
}

export const briefingOf = (table: string) => pending.get(table)?.read;

export function endBriefing(table: string) {
  pending.get(table)?.end();
  pending.delete(table);
}
