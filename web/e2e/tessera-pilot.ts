// Plays Tessera's real page by its keys, and times its frames. tessera-pace.ts runs it in the browser.
import type { ToWorker } from "../src/rules/protocol";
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
const PLANNED_TICKS = 1000;
const KEYS: Record<string, string> = { L: "ArrowLeft", R: "ArrowRight" };

const nextFrame = requestAnimationFrame.bind(window);
const post = Worker.prototype.postMessage;

let worker: Worker;
let clock = 0;
let plan = "";
/** The input of each tick so far, as the page reported it to the rules. */
let used = "";
let answered: Promise<unknown> = Promise.resolve();
const waiting = new Map<number, FrameRequestCallback>();
let lastRequest = 0;

window.requestAnimationFrame = (callback) => {
  waiting.set(++lastRequest, callback);
  return lastRequest;
};
window.cancelAnimationFrame = (request) => waiting.delete(request);

Worker.prototype.postMessage = function (call: ToWorker) {
  worker = this;
  if (call.type === "call" && call.method === "tessera.step") {
    used += JSON.parse(new TextDecoder().decode(call.argument)).inputs;
    answered = new Promise((resolve) => this.addEventListener("message", resolve, { once: true }));
  }
  post.call(this, call);
};

/** Runs the page's frame, and tells it that `ms` have passed. */
function runFrame(ms: number): void {
  clock += ms;
  const callbacks = [...waiting.values()];
  waiting.clear();
  for (const callback of callbacks) callback(clock);
}

/** Runs the page's frame in one of the browser's. Resolves to the time that it took. */
function timeFrame(ms: number, before?: () => void): Promise<number> {
  return new Promise((resolve) => {
    let began = 0;
    nextFrame(() => {
      began = performance.now();
      before?.();
      runFrame(ms);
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

/** The bot's input for each tick, from the page's own worker. */
async function planOf(mode: string, seed: number): Promise<string> {
  const argument = new TextEncoder().encode(JSON.stringify({ mode, seed, count: PLANNED_TICKS }));
  const { actions } = await new Promise<GameRecord>((resolve) => {
    worker.addEventListener("message", ({ data }) => data.id === -1 && resolve(JSON.parse(data.json).result));
    worker.postMessage({ type: "call", id: -1, method: "tessera.bot", argument });
  });
  return actions.join("").replace(/F(\d+)/g, (_, ticks) => "F".repeat(Number(ticks)));
}

/** Plays as the bot would until the snake is this long, as fast as the rules answer. */
async function rush(mode: string, seed: number, cells: number): Promise<void> {
  plan = await planOf(mode, seed);
  await timeFrame(0, () => press(" "));
  for (let tick = 0; tick < plan.length && length() < cells; tick++) {
    await answered;
    steer();
    runFrame(TICK_MS);
  }
}

/** Plays on in real time. Each key is pressed at the last instant, in the very frame of the tick that must use it. */
async function fly(ticks: number): Promise<Flight> {
  const flight: Flight = { frames: [], lengths: [], presses: 0, misses: 0 };
  for (let end = used.length + 1, left = ticks; left > 0; end++, left--) {
    for (let i = 1; i <= FRAMES_A_TICK; i++) {
      flight.frames.push(await timeFrame(TICK_MS / FRAMES_A_TICK, i === FRAMES_A_TICK ? steer : undefined));
    }
    flight.lengths.push(length());
    if (plan[end - 1] !== "F") flight.presses++;
    if (used.length !== end || used.at(-1) !== plan[end - 1]) flight.misses++;
  }
  return flight;
}

Object.assign(window, { rush, fly });
