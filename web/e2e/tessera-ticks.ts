// Ticks Tessera's page by hand, under a paused clock.
import type { Page } from "playwright-core";
import { button } from "./harness";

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

/** Plays a whole run of left turns and straight ticks, on a page whose clock is installed. */
export async function playRun(page: Page, inputs: string): Promise<void> {
  await button(page, "Play").waitFor();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await button(page, "Play").click();
  await page.clock.runFor(32);
  for (const input of inputs) {
    if (input === "L") await page.keyboard.press("ArrowLeft");
    await tick(page);
  }
  await page.clock.resume();
}
