import { signal } from "@preact/signals";
import { live } from "../online/connection";
import { newId, refusalOf, request } from "../online/http";
import type { Seen } from "../online/room/room";
import { path } from "../shell/router";
import type { Class, ClassCommand, ServerMessage } from "../wire/api";
import { escort } from "./escort";
import { rememberClass } from "./recall";
import { latestBoards } from "./rounds";

/** One class as this tab knows it. It shows only what the socket has told, which comes in order. */
export class Attendance {
  readonly view = signal<Class | null>(null);
  /** For the teacher, the games of the latest round by id. */
  readonly wall = signal<ReadonlyMap<string, Seen>>(new Map());
  /** Why the class cannot be watched. */
  readonly refused = signal<unknown>(null);
  /** Set once this tab has seen its pupil removed. */
  readonly removed = signal(false);
  readonly stop: () => void;

  constructor(readonly code: string) {
    this.stop = live.watch({ type: "watch_class", class: code }, (message) => this.receive(message));
  }

  /** Throws the command's refusal. */
  async send(command: Omit<ClassCommand, "id">, signal: AbortSignal): Promise<void> {
    await request(`/classes/${this.code}/commands`, signal, { ...command, id: newId() } satisfies ClassCommand);
  }

  /** Whether the class may yet call its pupil to a game. */
  get expectsPupil(): boolean {
    const view = this.view.peek();
    return view?.role === "pupil" && !view.closed && !this.refused.peek();
  }

  private receive({ type, request, error, snapshot, class: view }: ServerMessage): void {
    const refusal = request === "watch_class" && error;
    if (type === "board" && snapshot) {
      this.wall.value = new Map(this.wall.value).set(snapshot.id, { match: snapshot, at: performance.now() });
    }
    if (refusal) this.refused.value = refusalOf(refusal);
    else if (view?.code === this.code) this.show(view);
    else return;
    rememberClass(this.expectsPupil ? this.code : null);
    if (!path.peek().startsWith("class/")) stepOut(this);
  }

  private show(view: Class): void {
    const before = this.view.value;
    const hung = latestBoards(view).map(({ match }) => match);
    this.wall.value = new Map([...this.wall.value].filter(([id]) => hung.includes(id)));
    this.removed.value = view.role === "visitor" && (this.removed.value || before?.role === "pupil");
    this.view.value = view;
    escort(before, view);
  }
}

let current: Attendance | null = null;

/** Follows a class in place of any other, since a socket watches one. */
export function attend(code: string): Attendance {
  if (current?.code === code) return current;
  current?.stop();
  current = new Attendance(code);
  return current;
}

/** Stops following a class, unless its pupil must be fetched for the next round from wherever they wander. */
export function stepOut(attendance: Attendance): void {
  if (attendance !== current || attendance.expectsPupil) return;
  attendance.stop();
  current = null;
}

/** Follows a class after a reload, unless the page has already chosen one. */
export function resume(code: string): void {
  if (!current) attend(code);
}
