import { isShut, isStale, isUnreachable, sentenceOf } from "../api/http";
import { listen } from "../api/live";
import { server } from "../api/server";
import type {
  Answer,
  Judgement,
  Line,
  News,
  Override,
  Prompt,
  Screen,
  Spot,
  View,
} from "../api/types";
import { briefingOf, holdForBriefing } from "./briefing";
import { millisecondsFor, moved } from "./pace";
import { forgetInvitation, keepInvitation } from "./room/invitations";

/** A log line while it is being shown. `number` is its place in the log. */
export interface Beat {
  line: Line;
  number: number;
  milliseconds: number;
}

/** `view` and `log` lag behind the server while frames play. */
export interface Shown {
  screen?: Screen;
  view?: View;
  log: Line[];
  /** What followed the seat's last choice, as of when the table was opened. */
  recap?: Line[];
  beat?: Beat;
  busy: boolean;
  /** The seat that must take the device before anything more is drawn. */
  handover?: string;
  notice?: string;
  error?: string;
  offline?: boolean;
  /** Goes up whenever there may be new talk. */
  talk: number;
  ping?: { spot: Spot; by: string; at: number };
}

type Request = (screen: Screen) => Promise<Screen>;

const KNOCK_EVERY = 2000;

export const isShared = ({ room }: Screen) => !room.is_host || room.links.length > 0;

/** One open table: sends one request at a time, plays the frames, and keeps the bots going. */
export class Session {
  private shown: Shown = { log: [], busy: true, talk: 0 };
  private listeners = new Set<() => void>();
  private waiting: Request[] = [];
  private running = false;
  /** The newest version that has been heard of; infinite if only asking will tell. */
  private newest = 0;
  private catchingUp = false;
  private lastAimed?: { by: string; id: string };
  /** An answer waits for previews still on their way, which it would otherwise make stale. */
  private consulted = Promise.resolve();
  /** The revision at which the game master chose whose eyes to look through. */
  private lookingAt?: number;
  private hangUp?: () => void;
  private knocking?: Promise<void>;

  constructor(private readonly id: string) {}

  snapshot = () => this.shown;

  /** Bots play only while someone is listening. */
  subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    if (!this.shown.screen && !this.running) this.refresh();
    return () => {
      this.listeners.delete(listener);
      this.hangUp?.();
      this.hangUp = undefined;
    };
  };

  answer = (...answers: Answer[]) =>
    this.ifIdle((screen) => {
      const option = screen.prompt?.options.find(({ id }) => id === answers.at(-1));
      // A target's reaction, or a follow-up question, does not make the player forget the shot.
      const by = screen.prompt?.token;
      const teamOf = (token: string) => screen.view.sheets.find(({ id }) => id === token)?.team;
      if (by && option?.token && !option.tool && teamOf(option.token) !== teamOf(by))
        this.lastAimed = { by, id: option.id };
      return server.answer(screen, answers);
    });

  /** What this unit last did to an enemy, if it can do just that once more. */
  repeatable = ({ token, options }: Prompt) =>
    token === this.lastAimed?.by ? options.find(({ id }) => id === this.lastAimed?.id) : undefined;

  undo = () =>
    this.ifIdle((screen) =>
      screen.can_undo ? server.undo(screen) : server.override(screen, { do: "undo-choice" }),
    );
  command = (command: object) => this.send((screen) => server.command(screen, command));
  orders = (orders: Record<string, string>) => this.send((screen) => server.orders(screen, orders));
  override = (override: Override) => this.send((screen) => server.override(screen, override));
  vote = (seat: string, agree: boolean) => this.send((screen) => server.vote(screen, seat, agree));
  resume = () => this.send(server.resume);
  lookAs = (seat: string) =>
    this.send(({ revision }) => {
      this.lookingAt = revision;
      return server.look(this.id, seat);
    });
  takeSeat = () => this.run(server.look(this.id, this.shown.handover));
  dismiss = () => this.show({ notice: undefined, error: undefined });
  closeRecap = () => this.show({ recap: undefined });
  refresh = () => this.running || this.run(this.reopen());

  preview = async (...answers: Answer[]): Promise<Judgement | null> => {
    try {
      return await this.consult((screen) => server.preview(screen, answers));
    } catch (error) {
      if (!isUnreachable(error)) return { preview: null, refusal: sentenceOf(error) };
      this.complain(error);
      await this.knocking;
      return this.listeners.size ? this.preview(...answers) : null;
    }
  };

  hint = (deeply = false) =>
    this.consult((screen) => server.hint(screen, deeply)).catch(this.complain);

  /** Anything that leaves the game alone, such as talk or a link. Null if it was refused. */
  arrange = async <T>(request: (screen: Screen) => Promise<T>) => {
    const { screen, talk } = this.shown;
    if (!screen) return null;
    try {
      const reply = await request(screen);
      this.show({ error: undefined, talk: this.hangUp ? this.shown.talk : talk + 1 });
      this.catchUp(Number.POSITIVE_INFINITY);
      return reply;
    } catch (error) {
      return this.complain(error);
    }
  };

  private complain = (error: unknown) => {
    this.show({ error: sentenceOf(error) });
    if (isUnreachable(error) && this.shown.screen) this.knocking ??= this.knock();
    return null;
  };

  /** Until the server answers again. There may be no socket to say so, or one that never closed. */
  private async knock() {
    do await new Promise((done) => setTimeout(done, KNOCK_EVERY));
    while (this.listeners.size && (await server.visitor().then(() => false, isUnreachable)));
    this.knocking = undefined;
    this.show({ error: undefined });
    if (this.listeners.size) this.catchUp(Number.POSITIVE_INFINITY);
  }

  private async consult<T>(request: (screen: Screen) => Promise<T>) {
    const { screen, busy } = this.shown;
    if (!screen || busy) return null;
    try {
      const reply = request(screen);
      this.consulted = Promise.allSettled([this.consulted, reply]).then(() => {});
      return await reply;
    } catch (error) {
      if (!isStale(error)) throw error;
      if (screen === this.shown.screen) this.refresh();
      return null;
    }
  }

  private show(change: Partial<Shown>) {
    this.shown = { ...this.shown, ...change };
    if (change.screen && isShared(change.screen) && this.listeners.size)
      this.hangUp ??= listen(this.id, this.hear, this.connected);
    for (const listener of this.listeners) listener();
  }

  private connected = (is: boolean) => {
    if (is !== !this.shown.offline)
      this.show({ offline: !is, talk: this.shown.talk + Number(is), error: undefined });
  };

  private hear = ({ kind, version, spot, by }: News) => {
    if (kind === "changed") this.catchUp(version || Number.POSITIVE_INFINITY);
    else if (spot) this.show({ ping: { spot, by, at: Date.now() } });
    else this.show({ talk: this.shown.talk + 1 });
  };

  /** Unless the game itself has moved on, the answer in the making is left as it is. */
  private async catchUp(version = 0): Promise<void> {
    this.newest = Math.max(this.newest, version);
    const { screen: old, handover } = this.shown;
    if (!old || handover || this.running || this.catchingUp || this.newest <= old.version) return;
    [this.newest, this.catchingUp] = [0, true];
    const screen = await server.look(this.id, old.seat, old.revision).catch(this.complain);
    this.catchingUp = false;
    if (!screen) return;
    if (this.running || old !== this.shown.screen) return this.catchUp(screen.version + 1);
    // Bots stop when the connection does.
    const stalled = screen.next === "bot" && !this.shown.error;
    if (
      stalled ||
      screen.revision !== old.revision ||
      screen.next !== old.next ||
      screen.seat !== old.seat
    )
      return this.run(Promise.resolve(screen));
    this.show({ screen: { ...screen, prompt: old.prompt } });
    this.catchUp();
  }

  private ifIdle(request: Request) {
    if (!this.running) this.send(request);
  }

  private send(request: Request) {
    const { screen } = this.shown;
    if (this.running) this.waiting.push(request);
    else if (screen) this.run(this.consulted.then(() => request(screen)));
  }

  /** Whoever opens a shared device may not be the seat that is asked. */
  private async reopen() {
    const old = this.shown.screen;
    const screen = await server.look(this.id, old?.seat, old?.revision).catch((error) => {
      if (isShut(error)) forgetInvitation();
      throw error;
    });
    keepInvitation(screen);
    if (old || !screen.seat || screen.next === "lobby" || !keepsSecrets(screen)) return screen;
    if (screen.next === "bot") return server.advance({ ...screen, seat: null });
    this.show({ handover: screen.seat });
    return undefined;
  }

  private async run(first: Promise<Screen | undefined>) {
    this.running = true;
    this.show({ busy: true, error: undefined });
    try {
      let screen = await this.settled(first);
      while (screen && this.listeners.size) {
        // The bots think about their next move while this one is shown.
        const early =
          this.waiting.length || screen.next !== "bot" ? undefined : server.advance(screen);
        early?.catch(() => {});
        await this.play(screen);
        screen = await this.settled(early ?? this.follow(screen));
      }
    } catch (error) {
      this.waiting = [];
      this.complain(error);
      // The fault may have paused the table.
      this.newest = Number.POSITIVE_INFINITY;
    }
    this.running = false;
    this.show({ busy: false, beat: undefined });
    this.catchUp();
  }

  /** Someone else may have played meanwhile, which is no fault of the player's. */
  private async settled(reply: Promise<Screen | undefined> | undefined) {
    try {
      return await reply;
    } catch (error) {
      if (isStale(error)) return this.reopen();
      throw error;
    }
  }

  private follow(screen: Screen) {
    const request = this.waiting.shift();
    if (request) return request(screen);
    const asked = screen.table.waiting_for;
    if (screen.next !== "person" || !asked || screen.revision === this.lookingAt) return undefined;
    const allies = screen.teams.some(
      ({ seats }) => seats.includes(asked) && seats.includes(screen.seat ?? ""),
    );
    if (allies || !keepsSecrets(screen)) return server.look(this.id, asked);
    this.show({ handover: asked });
    return undefined;
  }

  private async play(screen: Screen) {
    for (const frame of screen.frames) {
      const after = frame.view ?? screen.view;
      for (const line of frame.lines) {
        if (line.weight === "heading" && !this.shown.handover) await briefingOf(this.id);
        const { log, view = after } = this.shown;
        const milliseconds = this.listeners.size && !document.hidden ? millisecondsFor(line) : 0;
        const beat = milliseconds ? { line, number: log.length, milliseconds } : undefined;
        this.show({ log: [...log, line], view: moved(view, line), beat });
        if (beat) await new Promise((done) => setTimeout(done, milliseconds));
      }
      this.show({ view: after });
    }
    holdForBriefing(screen);
    this.show({
      screen,
      view: screen.view,
      log: screen.log ?? this.shown.log,
      recap: this.shown.screen ? this.shown.recap : recapOf(screen),
      beat: undefined,
      handover: undefined,
      notice: screen.notice ?? undefined,
    });
  }
}

function recapOf(screen: Screen) {
  const { log, unseen, ending } = screen;
  const isReturn = isShared(screen) && !ending && log && unseen > 0 && unseen < log.length;
  return isReturn ? log.slice(-unseen) : undefined;
}

function keepsSecrets({ has_secrets, next, teams, room }: Screen) {
  const present = teams.filter(({ seats }) => seats.some((seat) => room.mine.includes(seat)));
  return has_secrets && next !== "over" && present.length > 1;
}
