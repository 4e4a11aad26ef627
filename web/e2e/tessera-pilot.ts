// Plays Tessera's real page by the bot's moves, and times its frames. tessera-pace.ts runs it in the browser.
import type { ToWorker } from "../src/rules/protocol";
import type { TesseraRequest } from "../src/wire/bridge";
import type { GameRecord } from "../src/wire/game";

export interface Flight {
  /** For each frame, the milliseconds from its callback's start until what that rendered is in the document. */
  frames: number[];
  lengths: number[];
  presses: number;
  /** The ticks that came late, or used another input than was just pressed. */
  misses: number;
}

const TICK_MS = 140;
const FRAMES_A_TICK = 8;
const KEYS: Record<string, string> = { L: "ArrowLeft", R: "ArrowRight" };
/** Far above any id that the page gives a call. */
const CALL_ID = 2 ** 30;

const nextFrame = requestAnimationFrame.bind(window);
const post = Worker.prototype.postMessage;

let clock = 0;
let plan = "";
/** The input of each tick so far, as the page reported it to the rules. */
let used = "";
let dealt: { worker: Worker; request: TesseraRequest } | undefined;
let answered: Promise<unknown> = Promise.resolve();
const waiting = new Map<number, FrameRequestCallback>();
let lastRequest = 0;

window.requestAnimationFrame = (callback) => {
  waiting.set(++lastRequest, callback);
  return lastRequest;
};
window.cancelAnimationFrame = (request) => waiting.delete(request);

Worker.prototype.postMessage = function (call: ToWorker) {
  if (call.type === "call" && call.method === "tessera.step") {
    dealt = { worker: this, request: JSON.parse(new TextDecoder().decode(call.argument)) };
    used += dealt.request.inputs;
    answered = replyTo(this, call.id);
  }
  post.call(this, call);
};

function replyTo(worker: Worker, id: number): Promise<string> {
  return new Promise((resolve) => {
    worker.addEventListener("message", function listener({ data }) {
      if (data.id !== id) return;
      worker.removeEventListener("message", listener);
      resolve(data.json);
    });
  });
}

/** Gives the page one of the browser's frames, and tells it that `ms` have passed. Resolves to the time it took. */
function frame(ms: number, before?: () => void): Promise<number> {
  return new Promise((resolve) => {
    let began = 0;
    nextFrame(() => {
      began = performance.now();
      before?.();
      clock += ms;
      const callbacks = [...waiting.values()];
      waiting.clear();
      for (const callback of callbacks) callback(clock);
    });
    // Preact renders in the microtasks between the two callbacks.
    nextFrame(() => resolve(performance.now() - began));
  });
}

function press(key: string | undefined): void {
  if (key) document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
}

function steer(): void {
  press(KEYS[plan.charAt(used.length)]);
}

function length(): number {
  return Number(document.querySelectorAll(".tessera-readings dd")[1]?.textContent);
}

/** Plays at a tick a frame until the snake is so long. */
async function grow(to: number): Promise<void> {
  if (!dealt) throw new Error("no board is dealt");
  const argument = new TextEncoder().encode(JSON.stringify({ ...dealt.request, count: 2000 }));
  post.call(dealt.worker, { type: "call", id: CALL_ID, method: "tessera.bot", argument });
  const record: GameRecord = JSON.parse(await replyTo(dealt.worker, CALL_ID)).result;
  plan = record.actions.map((action) => action.charAt(0).repeat(Number(action.slice(1) || 1))).join("");
  await frame(0, () => press(" "));
  while (length() < to) {
    if (used.length === plan.length) throw new Error(`the bot's snake never grew to ${to}`);
    await answered;
    await frame(TICK_MS, steer);
  }
}

/** Plays on in real time. Each key is pressed at the last instant, in the very frame of the tick that must use it. */
async function fly(ticks: number): Promise<Flight> {
  const flight: Flight = { frames: [], lengths: [], presses: 0, misses: 0 };
  for (let end = used.length + 1, left = ticks; left > 0; end++, left--) {
    for (let i = 1; i <= FRAMES_A_TICK; i++) {
      flight.frames.push(await frame(TICK_MS / FRAMES_A_TICK, i === FRAMES_A_TICK ? steer : undefined));
    }
    flight.lengths.push(length());
    if (plan[end - 1] !== "F") flight.presses++;
    if (used.length !== end || used.at(-1) !== plan[end - 1]) flight.misses++;
  }
  return flight;
}

Object.assign(window, { grow, fly });
