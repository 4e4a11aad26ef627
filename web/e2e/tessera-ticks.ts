// Ticks Tessera's page by hand, under a paused clock.
import type { Page } from "playwright-core";

export const NOON = new Date("2026-10-16T12:00:00Z");

/** The clock cannot hurry the worker, so a tick waits for `answered`. */
export const WATCH_WORKER = `
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (call) {
    window.answered = new Promise((resolve) =>
      this.addEventListener("message", ({ data }) => data.id === call.id && resolve()));
    post.call(this, call);
  };`;

export async function tick(page: Page): Promise<void> {
  await page.evaluate("answered");
  await page.clock.fastForward(140);
}
