import type { Screen, Tip } from "../api/types";
import { recall, remember } from "../ui/preferences";

/** A game with a guide waits, once it is set up, until this browser has shown its briefing. */
const holds = new Map<string, { read: Promise<void>; end: () => void } | undefined>();

/** Where the places of the tips that have been read are kept, with commas between. */
export const readTipsKey = (table: string) => `guide.${table}`;

export const isBriefing = ({ when }: Tip) => when === "start";

export function holdForBriefing({ table, guide, next, room, log, unseen }: Screen) {
  const isPlaying = room.mine.length > 0 && !table.companion && next !== "lobby" && next !== "over";
  const isNew = !holds.has(table.id) && recall(readTipsKey(table.id)) === null;
  if (!isPlaying || !isNew || !guide.some(isBriefing)) return;
  const hasPlayedElsewhere = log && unseen < log.length;
  if (hasPlayedElsewhere) return endBriefing(table.id);
  let end = () => {};
  const read = new Promise<void>((resolve) => {
    end = resolve;
  });
  holds.set(table.id, { read, end });
}

export const briefingOf = (table: string) => holds.get(table)?.read;

export function endBriefing(table: string) {
  holds.get(table)?.end();
  holds.set(table, undefined);
}

/** A game that branches off another does not teach the same things again. */
export function carryTipsOver(from: string, to: string) {
  const read = recall(readTipsKey(from));
  if (read !== null) remember(readTipsKey(to), read);
}
