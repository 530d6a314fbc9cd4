import { download, downloadWithWarning, request } from "./http";
import type {
  Answer,
  Controls,
  GameInfo,
  Hint,
  Judgement,
  LobbyChoice,
  NewTable,
  Override,
  Plan,
  Prospect,
  Remark,
  Replay,
  Review,
  Rule,
  Said,
  Screen,
  SeatChange,
  Spot,
  TableInfo,
  Visitor,
} from "./types";

export function tablePath(id: string, route = "", query: Record<string, unknown> = {}) {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== null);
  const search = new URLSearchParams(given.map(([name, value]) => [name, `${value}`]));
  return `tables/${encodeURIComponent(id)}${route && `/${route}`}${search.size ? `?${search}` : ""}`;
}

const read = <T>({ table, seat }: Screen, route: string) =>
  request<T>("GET", tablePath(table.id, route, { seat }));

const post = <T = void>({ table }: Screen, route: string, body: object) =>
  request<T>("POST", tablePath(table.id, route), body);

const send = <T = Screen>(at: Screen, route: string, fields: object = {}) =>
  post<T>(at, route, { seat: at.seat, revision: at.revision, ...fields });

export const server = {
  visitor: () => request<Visitor>("GET", "visitor"),
  games: () => request<GameInfo[]>("GET", "games"),
  rules: (game: string) => request<Rule[]>("GET", `games/${encodeURIComponent(game)}/rules`),
  prospect: (plan: Plan) => request<Prospect>("POST", "prospects", plan),
  tables: () => request<TableInfo[]>("GET", "tables"),
  begin: (plan: NewTable) => request<TableInfo>("POST", "tables", plan),
  importSave: (file: File) => request<TableInfo>("POST", "imports", file),
  remove: (id: string) => request("DELETE", tablePath(id)),
  replay: (id: string) => request<Replay>("GET", tablePath(id, "replay")),
  branch: (id: string, step: number) =>
    request<TableInfo>("POST", tablePath(id, "branches"), { step }),
  download: (at: Screen, what: "save" | "scenario") => download(tablePath(at.table.id, what)),
  print: ({ table, seat }: Screen, paper: string) =>
    downloadWithWarning(tablePath(table.id, "sheets", { seat, paper })),

  look: (id: string, seat?: string | null, since?: number) =>
    request<Screen>("GET", tablePath(id, "", { seat, since })),
  preview: (at: Screen, answers: Answer[]) => send<Judgement>(at, "previews", { answers }),
  answer: (at: Screen, answers: Answer[]) => send(at, "answers", { answers }),
  hint: (at: Screen, deeply: boolean) => send<Hint>(at, "hints", { deeply }),
  review: (id: string, seat?: string | null) =>
    request<Review>("GET", tablePath(id, "review", { seat })),
  advance: (at: Screen) => send(at, "advance"),
  undo: (at: Screen) => send(at, "undo"),
  resume: (at: Screen) => send(at, "resume"),
  command: (at: Screen, command: object) => send(at, "commands", { command }),
  orders: (at: Screen, orders: Record<string, string>) => send(at, "orders", { orders }),

  controls: (at: Screen) => read<Controls>(at, "overrides"),
  override: (at: Screen, override: Override) => send(at, "overrides", { override }),
  vote: (at: Screen, seat: string, agree: boolean) => send(at, "votes", { seat, agree }),

  makeLink: (at: Screen, holder: string) => post<{ key: string }>(at, "links", { holder }),
  revokeLink: (at: Screen, holder: string) =>
    request("DELETE", tablePath(at.table.id, "links", { holder })),
  changeSeat: (at: Screen, change: SeatChange) => post(at, "seats", change),
  chooseInLobby: (at: Screen, choice: LobbyChoice) => post(at, "lobby", choice),
  talk: (at: Screen) => read<Said[]>(at, "talk"),
  say: (at: Screen, remark: Omit<Remark, "seat">) => post(at, "talk", { seat: at.seat, ...remark }),
  ping: (at: Screen, spot: Spot, team_only: boolean) =>
    post(at, "pings", { seat: at.seat, spot, team_only }),
};
