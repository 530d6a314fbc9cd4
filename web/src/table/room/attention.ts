import { useEffect } from "react";
import type { Screen } from "../../api/types";
import { recall } from "../../ui/preferences";
import { capital } from "../../ui/words";
import { isShared } from "../session";

export const NOTIFY = "notify";

/** The tab's title, which says whose move it is; and a notification for a player who has looked away. */
export function useAttention(screen: Screen) {
  const { title, waiting_for } = screen.table;
  const wanted = isShared(screen) && screen.next === "answer";
  useEffect(() => {
    if (!wanted || !document.hidden || !recall(NOTIFY)) return;
    try {
      const notice = new Notification("Your move", { body: title, tag: "mechtable" });
      notice.onclick = () => focus();
    } catch {
      // Phones allow them only to installed apps; the title still tells.
    }
  }, [wanted, title]);
  const whose = screen.next === "elsewhere" ? `${capital(waiting_for ?? "")}’s move · ` : "";
  return `${wanted ? "● Your move · " : whose}${title} · Mechtable`;
}
