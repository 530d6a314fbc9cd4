import { isStale, sentenceOf, server } from "../api/server";
import { type Answer, type Line, PERSON, type Screen, type View } from "../api/types";
import { millisecondsFor, moved } from "./pace";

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
  beat?: Beat;
  busy: boolean;
  /** The seat that must take the device before anything more is drawn. */
  handover?: string;
  notice?: string;
  error?: string;
}

type Request = (screen: Screen) => Promise<Screen>;

/** One open table: sends one request at a time, plays the frames, and keeps the bots going. */
export class Session {
  private shown: Shown = { log: [], busy: true };
  private listeners = new Set<() => void>();
  private waiting: Request[] = [];
  private running = false;

  constructor(private readonly id: string) {}

  snapshot = () => this.shown;

  /** Bots play only while someone is listening. */
  subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    if (!this.shown.screen && !this.running) this.refresh();
    return () => this.listeners.delete(listener);
  };

  answer = (...answers: Answer[]) => this.ifIdle((screen) => server.answer(screen, answers));
  undo = () => this.ifIdle(server.undo);
  command = (command: object) => this.send((screen) => server.command(screen, command));
  orders = (orders: Record<string, string>) => this.send((screen) => server.orders(screen, orders));
  takeSeat = () => this.run(server.look(this.id, this.shown.handover));
  dismiss = () => this.show({ notice: undefined, error: undefined });
  refresh = () => this.running || this.run(this.reopen());

  preview = async (...answers: Answer[]) => {
    const { screen, busy } = this.shown;
    if (!screen || busy) return null;
    try {
      return await server.preview(screen, answers);
    } catch (error) {
      if (!isStale(error)) return { preview: null, refusal: sentenceOf(error) };
      if (screen === this.shown.screen) this.refresh();
      return null;
    }
  };

  hint = async () => {
    const { screen, busy } = this.shown;
    if (!screen || busy) return null;
    try {
      return (await server.hint(screen)).option;
    } catch (error) {
      if (!isStale(error)) this.show({ error: sentenceOf(error) });
      else if (screen === this.shown.screen) this.refresh();
      return null;
    }
  };

  private show(change: Partial<Shown>) {
    this.shown = { ...this.shown, ...change };
    for (const listener of this.listeners) listener();
  }

  private ifIdle(request: Request) {
    if (!this.running) this.send(request);
  }

  private send(request: Request) {
    if (this.running) this.waiting.push(request);
    else if (this.shown.screen) this.run(request(this.shown.screen));
  }

  /** Whoever opens a shared device may not be the seat that is asked. */
  private async reopen() {
    const seat = this.shown.screen?.seat;
    const screen = await server.look(this.id, seat);
    if (this.shown.screen || !screen.seat || !keepsSecrets(screen)) return screen;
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
      this.show({ error: sentenceOf(error) });
    }
    this.running = false;
    this.show({ busy: false, beat: undefined });
  }

  /** Another tab may have played meanwhile, which is no fault of the player's. */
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
    if (screen.next !== "person" || !asked) return undefined;
    const allies = screen.teams.some(
      ({ seats }) => seats.includes(asked) && seats.includes(screen.seat ?? ""),
    );
    if (allies || !screen.has_secrets) return server.look(this.id, asked);
    this.show({ handover: asked });
    return undefined;
  }

  private async play(screen: Screen) {
    for (const frame of screen.frames) {
      for (const line of frame.lines) {
        const { log, view = frame.view } = this.shown;
        const milliseconds = this.listeners.size && !document.hidden ? millisecondsFor(line) : 0;
        const beat = milliseconds ? { line, number: log.length, milliseconds } : undefined;
        this.show({ log: [...log, line], view: moved(view, line), beat });
        if (beat) await new Promise((done) => setTimeout(done, milliseconds));
      }
      this.show({ view: frame.view });
    }
    this.show({
      screen,
      view: screen.view,
      log: screen.log ?? this.shown.log,
      beat: undefined,
      handover: undefined,
      notice: screen.notice ?? undefined,
    });
  }
}

function keepsSecrets({ has_secrets, next, teams, table }: Screen) {
  const present = teams.filter(({ seats }) => seats.some((seat) => table.players[seat] === PERSON));
  return has_secrets && next !== "over" && present.length > 1;
}
