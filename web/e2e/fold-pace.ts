// Times the frames of a fold: npm run bench:fold. docs/performance.md gives the method.
// It depends on the machine, so it is not one of the tests.
import { test } from "node:test";
import { button, choose, site } from "./harness";

declare const frameTimes: Record<number, number>;

const { visit } = await site();

/** Adds up, for each frame in which the board is partly folded, the time of all its callbacks. */
const TIMER = `
  window.frameTimes = {};
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (draw) =>
    request((now) => {
      const start = performance.now();
      draw(now);
      const folding = document.querySelector(".fold-bar input")?.value % 100;
      if (folding) frameTimes[now] = (frameTimes[now] ?? 0) + performance.now() - start;
    });`;

/** Fifty stones of each colour, spread over the largest board. */
const CROWD = [0, 1].map((owner) =>
  Array.from({ length: 50 }, (_, i) => (37 * (2 * i + owner)) % 400)
    .map((cell) => String.fromCharCode(97 + (cell % 20)) + (1 + Math.floor(cell / 20)))
    .join("+"),
);

const BOARDS = {
  "Gomoku, Klein bottle, 9×9 with two fives":
    "gomoku/everywhere?surface=klein&size=9&position=g2+h2+i2+a8+b8;d8+d9+d1+d2+d3",
  "Gomoku, torus, 20×20 with 100 stones": `gomoku/everywhere?surface=torus&size=20&position=${CROWD.join(";")}`,
  "Shogi, double torus": "shogi?surface=genus2&mode=friend",
};

for (const [name, path] of Object.entries(BOARDS)) {
  test(name, async (t) => {
    const viewport = { width: 390, height: 780 };
    const page = await visit(t, `/en/${path}`, { viewport, reducedMotion: "no-preference", script: TIMER });
    await choose(page, "3D");
    await button(page, "Unfold").click();
    await button(page, "Fold").and(page.locator(".flat-pane *")).click();
    await page.waitForFunction(() => document.querySelector<HTMLInputElement>(".fold-bar input")?.value === "100");
    const times = Object.values(await page.evaluate(() => frameTimes)).sort((a, b) => a - b);
    const at = (share: number) => times[Math.floor(share * times.length)]?.toFixed(1);
    t.diagnostic(`${times.length} frames: median ${at(0.5)} ms, p95 ${at(0.95)}`);
  });
}
