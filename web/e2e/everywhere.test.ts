import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { audit, englishLeftIn } from "./audit";
import { button, choose, PHONE, play, point, site, status } from "./harness";

const { visit } = await site();

async function verdicts(page: Page): Promise<string> {
  return (await page.locator(".everywhere-gallery strong").allTextContents()).join(" ");
}

test("a game's stones are taken to every surface, changed there, and kept in the URL", async (t) => {
  const page = await visit(t, "/en/gomoku?surface=plane&size=9&mode=friend");
  await play(page, "h2 d8 i2 d9 a8 d1 b8 d2");
  await page.getByRole("link", { name: "On every surface" }).click();
  await status(page, "Plane: nobody has five in a row");
  await point(page, "c8").click();
  await choose(page, "Place White stones");
  await point(page, "d3").click();
  await choose(page, "Klein bottle: both have five in a row");
  assert.equal(await verdicts(page), "Nobody Nobody White Black Both Black Nobody");
  assert.deepEqual(await audit(page), []);

  await point(page, "h2").click();
  await status(page, "Klein bottle: White has");
  await button(page, "Undo").click();
  await status(page, "Klein bottle: both");
  await page.keyboard.press("Control+y");
  await status(page, "Klein bottle: White has");
  await page.keyboard.press("Control+z");
  await status(page, "Klein bottle: both");
  await page.reload();
  await status(page, "Klein bottle: both");
  await page.getByRole("gridcell", { name: /^d3, White, / }).waitFor();
});

test("a bad link says why, and an example fits a phone in Chinese", async (t) => {
  const page = await visit(t, "/zh-Hant/gomoku/everywhere?size=9&position=a1;A1", PHONE);
  await page.getByText("同一點上有兩枚棋子").waitFor();
  await button(page, "轉彎的直線").tap();
  await status(page, "球面：白方連成五子");
  assert.deepEqual(await englishLeftIn(page), []);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});
