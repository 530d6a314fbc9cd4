import type {
  Answer,
  GameInfo,
  Hint,
  Judgement,
  NewTable,
  Plan,
  Prospect,
  Rule,
  Screen,
  TableInfo,
} from "./types";

export class ServerError extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

export const isStale = (error: unknown) => error instanceof ServerError && error.status === 409;

export const sentenceOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);

async function request<T>(method: string, path: string, body?: object): Promise<T> {
  const response = await fetch(`api/${path}`, {
    method,
    headers: body && { "Content-Type": "application/json" },
    body: body && JSON.stringify(body),
  }).catch(() => {
    throw new ServerError("Mechtable does not answer. Start it again: your games are kept.", 0);
  });
  if (response.ok) return response.status === 204 ? (undefined as T) : response.json();
  const problem = await response.json().catch(() => ({}));
  throw new ServerError(problem.detail ?? response.statusText, response.status);
}

const tablePath = (id: string) => `tables/${encodeURIComponent(id)}`;

function send<T>(screen: Screen, route: string, fields: object = {}) {
  const turn = { seat: screen.seat, revision: screen.revision };
  return request<T>("POST", `${tablePath(screen.table.id)}/${route}`, { ...turn, ...fields });
}

export const server = {
  games: () => request<GameInfo[]>("GET", "games"),
  rules: (game: string) => request<Rule[]>("GET", `games/${encodeURIComponent(game)}/rules`),
  prospect: (plan: Plan) => request<Prospect>("POST", "prospects", plan),
  tables: () => request<TableInfo[]>("GET", "tables"),
  begin: (plan: NewTable) => request<TableInfo>("POST", "tables", plan),
  remove: (id: string) => request<void>("DELETE", tablePath(id)),
  saveAddress: (id: string) => `api/${tablePath(id)}/save`,
  look: (id: string, seat?: string | null) =>
    request<Screen>("GET", `${tablePath(id)}?seat=${encodeURIComponent(seat ?? "")}`),
  preview: (at: Screen, answers: Answer[]) => send<Judgement>(at, "previews", { answers }),
  answer: (at: Screen, answers: Answer[]) => send<Screen>(at, "answers", { answers }),
  hint: (at: Screen) => send<Hint>(at, "hints"),
  advance: (at: Screen) => send<Screen>(at, "advance"),
  undo: (at: Screen) => send<Screen>(at, "undo"),
  command: (at: Screen, command: object) => send<Screen>(at, "commands", { command }),
  orders: (at: Screen, orders: Record<string, string>) => send<Screen>(at, "orders", { orders }),
};
