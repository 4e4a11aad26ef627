// Times the top rung in the browser, from the page's call to the worker's reply: npx tsx --test e2e/minpentai-pace.ts
// It depends on the machine, so it is not one of the tests.
import { test } from "node:test";
import { button, site, status } from "./harness";
import { hoard, saved } from "./minpentai-moves";

const { visit } = await site();

const SEER = 6;

const STOPWATCH = `
  window.turnTimes = [];
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (call) {
    const began = performance.now();
    if (call.method === "minpentai.answers")
      this.addEventListener("message", ({ data }) => data.id === call.id && turnTimes.push(performance.now() - began));
    post.call(this, call);
  };`;

const MATCHES = [
  { rule: "diag" },
  { rule: "cost3" },
  { rule: "sight2" },
  { rule: "every8" },
  { rule: "wrap" },
  { rule: "swerve" },
  { rule: "diag", board: "large" },
  { rule: "diag", board: "four" },
];

for (const [seed, options] of MATCHES.entries()) {
  test(Object.values(options).join(" "), async (t) => {
    const page = await visit(t, "/en/minpentai/practice", { script: STOPWATCH + saved(options, 0, SEER, seed) });
    await hoard(page);
    if (await button(page, "See how it ends").isVisible()) await button(page, "See how it ends").click();
    await status(page, /win|lose|draw/);
    const times = (await page.evaluate<number[]>("turnTimes")).map(Math.round).sort((a, b) => a - b);
    t.diagnostic(`${times.length} turns: median ${times[times.length >> 1]} ms, slowest ${times.at(-1)} ms`);
  });
}
