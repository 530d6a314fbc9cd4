import { currentKey } from "./http";
import { tablePath } from "./server";
import type { News } from "./types";

const REFUSED = 1008;
const FIRST_WAIT = 300;
const LONGEST_WAIT = 5000;
/** The server speaks at least every ten seconds. */
const LONGEST_SILENCE = 25_000;

/** Keeps a table's socket open until the returned function is called. */
export function listen(id: string, heard: (news: News) => void, connected: (is: boolean) => void) {
  const address = new URL(`api/${tablePath(id, "live")}`, location.href);
  address.protocol = address.protocol.replace("http", "ws");
  const key = currentKey();
  let wait = FIRST_WAIT;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let socket: WebSocket | undefined;
  const hangUp = () => {
    clearTimeout(retry);
    if (socket) socket.onclose = socket.onmessage = null;
    socket?.close();
  };
  // A network that fails without a word never closes the socket.
  const awaitNews = () => {
    clearTimeout(retry);
    retry = setTimeout(() => {
      connected(false);
      connect();
    }, LONGEST_SILENCE);
  };
  const connect = () => {
    hangUp();
    awaitNews();
    socket = new WebSocket(address);
    socket.onopen = () => socket?.send(key);
    socket.onmessage = ({ data }) => {
      wait = FIRST_WAIT;
      awaitNews();
      connected(true);
      const news: News = JSON.parse(data);
      if (news.kind !== "quiet") heard(news);
    };
    socket.onclose = ({ code }) => {
      connected(false);
      // Asking for the screen will say why.
      if (code === REFUSED) heard({ kind: "changed", version: 0, by: "", spot: null });
      wait = code === REFUSED ? 6 * LONGEST_WAIT : Math.min(wait * 1.5, LONGEST_WAIT);
      clearTimeout(retry);
      retry = setTimeout(connect, wait);
    };
  };
  // A phone that has slept or changed networks can hold a dead socket that never closes.
  const wake = () => {
    if (document.hidden) return;
    connect();
    heard({ kind: "said", version: 0, by: "", spot: null });
  };
  const watching = new AbortController();
  addEventListener("online", wake, watching);
  // A server on this machine is still in reach, so only trying will tell.
  addEventListener("offline", connect, watching);
  document.addEventListener("visibilitychange", wake, watching);
  connect();
  return () => {
    watching.abort();
    hangUp();
  };
}
