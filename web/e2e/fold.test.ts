import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { button, choose, moves, play, site } from "./harness";

const { visit } = await site();

const SMALL = { viewport: { width: 360, height: 560 } };
const MOBIUS = "/en/gomoku?surface=mobius&size=9&mode=friend";

const slider = (page: Page) => page.getByRole("slider", { name: "How far the board is folded" });

test("the board folds by itself, and can be played on when it is laid flat again", async (t) => {
  const page = await visit(t, MOBIUS, { ...SMALL, reducedMotion: "no-preference" });
  await play(page, "e5");
  await button(page, "Fold").click();
  await page.waitForFunction(() => {
    const percent = document.querySelector<HTMLInputElement>(".fold-bar input")?.valueAsNumber ?? 0;
    return percent > 0 && percent < 100;
  });
  await slider(page).press("Home");
  assert.equal(await slider(page).getAttribute("aria-valuetext"), "0% folded");
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

  const box = await page.locator(".solid-board canvas").boundingBox();
  assert.ok(box);
  const cell = Math.min(box.width, box.height) / 10;
  await page.mouse.click(box.x + box.width / 2 - 3 * cell, box.y + box.height / 2 - 2 * cell);
  assert.equal(await moves(page, 2), "e5 b3");

  await choose(page, "Flat");
  await choose(page, "3D");
  assert.equal(await slider(page).inputValue(), "100");
});

test("under reduced motion the keyboard folds and unfolds it at once", async (t) => {
  const page = await visit(t, MOBIUS, SMALL);
  await button(page, "Fold").press("Enter");
  assert.equal(await slider(page).inputValue(), "100");
  await page.keyboard.press("Enter");
  await page.getByRole("grid").waitFor();
  assert.equal(await page.locator(":focus").textContent(), "Fold");
});
