// Times Tessera's frames with a snake 100 long: npm run bench:tessera. docs/performance.md gives the method.
// It depends on the machine, so it is not one of the tests.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { WEB } from "../build/output";
import { DESKTOP, site } from "./harness";
import type { Flight } from "./tessera-pilot";

const { visit } = await site();

const PILOT = buildSync({ entryPoints: [join(WEB, "e2e/tessera-pilot.ts")], bundle: true, write: false }).outputFiles[0]
  ?.text;

/** On these the bot grows long soon, and stays so. */
const SEEDS = { whole: 1417, front: 23 };
const LENGTH = 100;
/** Enough for squares and hexagons, with the warnings before each. */
const TICKS = 72;

const SCREENS = {
  desktop: DESKTOP,
  phone: { viewport: { width: 390, height: 780 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true },
};

const CASES = [
  { screen: "desktop", view: "torus", zoom: 1.6, mode: "whole" },
  { screen: "desktop", view: "torus", zoom: 1, mode: "front" },
  { screen: "desktop", view: "flat", zoom: 1, mode: "whole" },
  { screen: "phone", view: "torus", zoom: 1.6, mode: "whole" },
  { screen: "phone", view: "flat", zoom: 1.6, mode: "whole" },
] as const;

for (const { screen, ...chosen } of CASES) {
  test(`${screen}, ${chosen.view} ×${chosen.zoom}, ${chosen.mode}`, async (t) => {
    const preferences = Object.entries({ ...chosen, deal: "open" }).map(
      ([name, value]) => `localStorage.setItem("tabletope/v1/preference/tessera/${name}", "${value}");`,
    );
    const seed = SEEDS[chosen.mode];
    const script = `if (location.host) { ${preferences.join("")} } Math.random = () => ${seed} / 2 ** 32; ${PILOT}`;
    const page = await visit(t, "/en/tessera", { ...SCREENS[screen], reducedMotion: "no-preference", script });
    await page.locator(".tessera-readings dd", { hasText: "4" }).waitFor();
    await page.evaluate(`rush("${chosen.mode}", ${seed}, ${LENGTH})`);

    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Performance.enable");
    const scriptMs = async () => {
      const { metrics } = await devtools.send("Performance.getMetrics");
      return 1000 * (metrics.find(({ name }) => name === "ScriptDuration")?.value ?? Number.NaN);
    };
    const before = await scriptMs();
    const { frames, lengths, presses, misses } = await page.evaluate<Flight>(`fly(${TICKS})`);
    const mean = ((await scriptMs()) - before) / frames.length;

    const at = (share: number) => frames.toSorted((a, b) => a - b)[Math.floor(share * frames.length)]?.toFixed(1);
    t.diagnostic(`${frames.length} frames, ${Math.min(...lengths)} to ${Math.max(...lengths)} long`);
    t.diagnostic(
      `a frame: median ${at(0.5)} ms, p95 ${at(0.95)}, p99 ${at(0.99)}; all script: mean ${mean.toFixed(2)} ms`,
    );
    t.diagnostic(`${presses} presses; ${misses} ticks late or with another input`);
    assert.ok(Math.min(...lengths) >= LENGTH, "the bot no longer stays long on this seed");
    assert.equal(misses, 0);
  });
}
