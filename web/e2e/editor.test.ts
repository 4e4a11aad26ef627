import assert from "node:assert/strict";
import { test } from "node:test";
import type { Locator, Page } from "playwright-core";
import { audit, englishLeftIn } from "./audit";
import { button, choose, PHONE, point, site, status } from "./harness";

const { visit } = await site();

/** Waits for the URL to hold a position. */
function holds(page: Page, position: string): Promise<void> {
  return page.waitForURL((url) => url.searchParams.get("position") === position);
}

function drag(from: Locator, to: Locator): Promise<void> {
  return from.dragTo(to, { steps: 3 });
}

test("a chess position is set up by mouse and keyboard, judged, and played", async (t) => {
  const page = await visit(t, "/en/chess/editor?surface=plane");
  await button(page, "Clear").click();
  await status(page, "Each side needs exactly one king.");
  await drag(button(page, "White king"), point(page, "e1"));
  await drag(button(page, "Black king"), point(page, "e8"));
  await button(page, "White rook").click();
  await point(page, "h1").click();
  await point(page, "e4").click();
  await status(page, "must not be in check. See e8, e4.");
  assert.deepEqual(await audit(page), []);

  await page.reload();
  await drag(point(page, "e4"), page.getByRole("heading"));
  await page.getByRole("checkbox", { name: "White, Kingside" }).click();
  await holds(page, "4k3/8/8/8/8/8/8/4K2R w K - 0 1");
  await point(page, "h1").click();
  for (const key of ["ArrowUp", "Enter"]) await page.keyboard.press(key);
  await holds(page, "4k3/8/8/8/8/8/7R/4K3 w - - 0 1");
  await page.keyboard.press("Control+z");
  await choose(page, "Möbius strip");
  await holds(page, "8/8/8/8/8/8/4k3/8/8/8/8/8/8/4K2R w K - 0 1");

  await page.getByRole("link", { name: "Friend" }).click();
  await page.getByRole("link", { name: "Edit the position" }).click();
  await holds(page, "8/8/8/8/8/8/4k3/8/8/8/8/8/8/4K2R w K - 0 1");
  await page.getByRole("group", { name: "Play from here" }).getByRole("link", { name: "Online" }).click();
  await page.getByRole("textbox").fill("Ada");
  await page.locator(".new-table [type=submit]").click();
  await page.waitForURL(/room/);
  const { options } = await (await page.request.get(`/api/v1/matches/${page.url().split("/").at(-1)}`)).json();
  assert.deepEqual(options, { surface: "mobius", start: "8/8/8/8/8/8/4k3/8/8/8/8/8/8/4K2R w K - 0 1" });
});

test("on a phone a pasted SFEN is promoted, turned and given hands, in Chinese", async (t) => {
  const page = await visit(t, "/zh-Hant/shogi/editor?surface=klein&position=9/9", PHONE);
  const field = page.getByRole("textbox");
  await page.locator("[aria-invalid=true]").waitFor();
  assert.equal(await field.inputValue(), "9/9");
  const rest = "/9".repeat(15);
  await field.fill(`sfen 4k4/9/4S4${rest} b 2p`);
  await field.blur();
  for (const verb of ["升變", "轉向"]) {
    await button(page, verb).tap();
    await point(page, "5c").tap();
  }
  await button(page, "金將，0 枚").last().tap();
  await button(page, "移除").tap();
  await button(page, "步兵，2 枚").tap();
  await holds(page, `4k4/9/4+Sv4${rest} b Gp 1`);
  assert.equal(await field.inputValue(), `4k4/9/4+Sv4${rest} b Gp 1`);
  assert.deepEqual(await audit(page), []);
  assert.deepEqual(await englishLeftIn(page), ["SFEN"]);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});
