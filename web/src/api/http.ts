import { linkKey } from "../routes";
import { recall, remember } from "../ui/preferences";

export const HOST_KEY = "host-key";
/** The server's limit. One byte more is enough for it to refuse a file, and to say why. */
const LARGEST_FILE = 2_000_000;

const NO_ANSWER = "Mechtable does not answer just now. Your games are kept.";

export class ServerError extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

export const isStale = (error: unknown) => error instanceof ServerError && error.status === 409;

export const isUnreachable = (error: unknown) => sentenceOf(error) === NO_ANSWER;

/** The link has been revoked, or its game deleted. */
export const isShut = (error: unknown) =>
  error instanceof ServerError && [401, 404].includes(error.status);

export const sentenceOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);

export const currentKey = () => linkKey() || recall(HOST_KEY) || "";

const lastKeys = new Map<string, string>();

/** A table may still fetch its screen or its talk just as its link leaves the address bar. */
function keyFor(method: string, path: string) {
  const table = method === "GET" && /^tables\/(\w+)(\/talk)?(\?|$)/.exec(path)?.[1];
  if (!table) return currentKey();
  if (location.hash.includes(table)) lastKeys.set(table, linkKey());
  return lastKeys.get(table) || currentKey();
}

async function exchange(method: string, path: string, body?: object): Promise<Response> {
  const key = keyFor(method, path);
  const response = await fetch(`api/${path}`, {
    method,
    headers: {
      ...(body && { "Content-Type": "application/json" }),
      ...(key && { Authorization: `Bearer ${encodeURIComponent(key)}` }),
    },
    body: body instanceof Blob ? body : body && JSON.stringify(body),
  }).catch(() => {
    throw new ServerError(NO_ANSWER, 0);
  });
  if (response.ok) return response;
  if (response.status === 401 && key && key === currentKey() && !linkKey()) {
    // The same address may since have been served with another key, or with none.
    remember(HOST_KEY, "");
    if (!currentKey()) return exchange(method, path, body);
  }
  const problem = await response.json().catch(() => ({}));
  // A proxy that cannot reach the server answers for it, and not in our words.
  throw new ServerError(problem.detail ?? NO_ANSWER, response.status);
}

export async function request<T = void>(method: string, path: string, body?: object): Promise<T> {
  const response = await exchange(method, path, body);
  return response.status === 204 ? (undefined as T) : response.json();
}

/** A plain link could not carry the key. */
export async function download(path: string, body?: object) {
  await downloadWithWarning(path, body);
}

/** It gives what the server warns of, if anything. */
export async function downloadWithWarning(path: string, body?: object) {
  const response = await exchange(body ? "POST" : "GET", path, body);
  const link = document.createElement("a");
  link.download = response.headers.get("Content-Disposition")?.split('"')[1] ?? "mechtable.json";
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return decodeURIComponent(response.headers.get("Mechtable-Warning") ?? "");
}

/** The server is sent the bytes, since it knows how to read every usual encoding. */
export async function upload(file: File) {
  const bytes = new Uint8Array(await file.slice(0, LARGEST_FILE + 1).arrayBuffer());
  const content = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return { name: file.name.slice(-80), content };
}
