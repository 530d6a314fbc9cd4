import type { Screen } from "../../api/types";
import { linkKey } from "../../routes";
import { recall, remember } from "../../ui/preferences";

const KEPT = "invitations";
const MOST = 12;

interface Invitation {
  id: string;
  key: string;
  title: string;
  seat: string | null;
}

/** The links that this browser has opened, newest first: a guest has no other list of games. */
export function invitations(): Invitation[] {
  try {
    return JSON.parse(recall(KEPT) ?? "[]").filter((it: Invitation) => it.id && it.key);
  } catch {
    return [];
  }
}

const others = () => invitations().filter(({ key }) => key !== linkKey());

export function keepInvitation({ table: { id, title }, seat }: Screen) {
  const key = linkKey();
  if (key) remember(KEPT, JSON.stringify([{ id, key, title, seat }, ...others()].slice(0, MOST)));
}

export const forgetInvitation = () => remember(KEPT, JSON.stringify(others()));
