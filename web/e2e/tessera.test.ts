import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { audit, englishLeftIn } from "./audit";
import { button, importFile, PHONE, site, status } from "./harness";
import { NOON, tick, WATCH_WORKER } from "./tessera-ticks";

const { visit } = await site();

function figures(page: Page, within: string): Promise<string[]> {
  return page.locator(`${within} dd`).allTextContents();
}

function picture(page: Page): Promise<string> {
  return page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
}

test("a daily is steered by key and touch, paused, shared and watched again", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await visit(t, "/en/", { ...PHONE, permissions, script: WATCH_WORKER });
  await page.locator(".tessera-teaser").scrollIntoViewIfNeeded();
  await page.getByRole("img", { name: "The computer plays a run" }).waitFor();
  await page.clock.install({ time: NOON });
  await page.getByRole("link", { name: /^Tessera, a snake/ }).click();
  await button(page, "Play").waitFor();
  assert.deepEqual(await audit(page), []);
  const open = page.locator("label", { hasText: "Open play" });
  assert.deepEqual(await open.locator("input").boundingBox(), await open.boundingBox(), "a choice covers no other");
  await page.clock.pauseAt(NOON.getTime() + 600_000);

  // This day's first blossom is two cells east and one north, and three left turns bite.
  await button(page, "Play").tap();
  await page.clock.runFor(32);
  await tick(page);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    Reflect.deleteProperty(document, "hidden");
  });
  await button(page, "Start over").waitFor();
  await tick(page);
  assert.equal(await page.getByRole("timer").locator("b").textContent(), "4.9 s");
  await page.keyboard.press("Space");
  await tick(page);
  await page.keyboard.press("ArrowLeft");
  await page.touchscreen.tap(40, 300);
  await tick(page);
  assert.deepEqual(await figures(page, ".tessera-readings"), ["5", "4", "5"]);
  await page.keyboard.press("a");
  await tick(page);
  await tick(page);
  await page.clock.resume();

  await status(page, "Your best today");
  await button(page, "Share").click();
  assert.match(
    await page.evaluate(() => navigator.clipboard.readText()),
    /^Tessera 2026-10-16 · Daily.*\nScore 5 · Longest 5/,
  );
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  const exported = readFileSync(await file.path(), "utf8");
  const { seed, actions } = JSON.parse(exported);
  assert.deepEqual([seed, actions], [2229105324272358, ["F2", "L", "L", "L"]]);
  assert.deepEqual(await audit(page), []);

  await page.goto("/zh-Hant/tessera");
  await page.getByRole("timer").waitFor();
  assert.deepEqual(await figures(page, ".tessera-readings"), ["0", "4", "5"]);
  assert.deepEqual(await englishLeftIn(page), []);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);

  await page.locator(".tessera-runs li a").click();
  await page.getByRole("combobox").selectOption("en");
  await page.locator("[type=range][max='5']").fill("3");
  await page.locator(".tessera-readings dd", { hasText: "5" }).waitFor();
  const torus = await picture(page);
  await page.keyboard.press("v");
  await page.waitForFunction((was) => document.querySelector("canvas")?.toDataURL() !== was, torus);

  await importFile(page, "long.json", exported.replace('"L"]', '"L","F"]'));
  await page
    .getByRole("alert")
    .filter({ hasText: /5.*over/i })
    .waitFor();
  await importFile(page, "run.json", exported);
  await page.locator(".tessera-side dd").first().waitFor();
  assert.deepEqual(await figures(page, ".tessera-side"), ["5", "5", "0", "0:01"]);
});
