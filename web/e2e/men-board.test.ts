import assert from "node:assert/strict";
import { test } from "node:test";
import type { Locator, Page } from "playwright-core";
import { button, PHONE, point, site } from "./harness";

const { visit } = await site();

const friends = (game: string, surface: string) => `/en/${game}?surface=${surface}&mode=friend`;

/** A script that saves a game of two players, which the page then opens. */
function saved(game: string, surface: string, start: string): string {
  const save = { seat: 0, record: { format: "tabletope/1", game, options: { surface, start }, actions: [] } };
  return `if (location.host) localStorage.setItem("tabletope/v1/game/${game}/${surface}/friend", ${JSON.stringify(JSON.stringify(save))})`;
}

/** The place on the screen that lies some squares away from the middle of an element. */
async function beside(element: Locator, dx = 0, dy = 0): Promise<{ x: number; y: number }> {
  const box = await element.boundingBox();
  assert.ok(box);
  return { x: box.x + box.width * (0.5 + dx), y: box.y + box.height * (0.5 + dy) };
}

async function hold(page: Page, from: { x: number; y: number }, to: { x: number; y: number }): Promise<void> {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
}

function standsOn(page: Page, name: string, man: string): Promise<void> {
  return page.getByRole("gridcell", { name: new RegExp(`^${name}, .*${man}`) }).waitFor();
}

const selected = (page: Page) => page.getByRole("gridcell", { selected: true });

test("a man is dragged across a mirror into a ghost and from one, and any other drag slides the board", async (t) => {
  const script = saved("chess", "klein", "8/1B6/8/8/8/1p1p4/2k5/1p1p4/8/8/8/8/8/K1N3rN w - - 0 1");
  const page = await visit(t, friends("chess", "klein"), { script, reducedMotion: "no-preference" });
  const square = (name: string, dx = 0, dy = 0) => beside(point(page, name), dx, dy);

  await standsOn(page, "b13", "bishop");
  const ghostOfE1 = await square("b13", 2, -2);
  await hold(page, await square("b13"), ghostOfE1);
  await page.locator(".route-reach").waitFor({ state: "attached" });
  const carried = await beside(page.locator(".carried"));
  assert.ok(Math.hypot(carried.x - ghostOfE1.x, carried.y - ghostOfE1.y) < 1, "the man follows the pointer");
  await page.mouse.up();
  await standsOn(page, "e1", "bishop");

  // Above b14 is the ghost of g1. Let go off the board, or where it began, the rook stays there, selected.
  await hold(page, await square("b14", 0, -1), { x: 5, y: 300 });
  await page.mouse.up();
  await hold(page, await square("g1"), await square("g3"));
  await page.mouse.move((await square("g1")).x, (await square("g1")).y);
  await page.mouse.up();
  assert.equal(await selected(page).getAttribute("data-point"), "g1");
  assert.equal(await page.locator(".carried").count(), 0);

  // Tapped, it glides: down from g1, and so in from above b14.
  await page.evaluate(`{
    const animate = Element.prototype.animate;
    window.glides = [];
    Element.prototype.animate = function (frames, timing) {
      glides.push(frames.translate[0]);
      return animate.call(this, frames, timing);
    };
  }`);
  await point(page, "b12").click();
  await standsOn(page, "b12", "rook");
  assert.equal(await page.evaluate("glides[0]"), "0px -3px");

  await hold(page, await square("e6"), await square("d7"));
  await page.mouse.up();
  assert.equal(await page.getByRole("gridcell").first().getAttribute("data-point"), "b13");
});

test("two charts are one grid, which the keyboard crosses by the split and the seams", async (t) => {
  const page = await visit(t, friends("shogi", "genus2"), { viewport: { width: 1140, height: 620 } });
  const board = page.getByRole("grid");
  const [first, second] = [await beside(point(page, "9a")), await beside(point(page, "9j"))];
  assert.ok(Math.abs(first.y - second.y) < 1 && first.x < second.x, "the charts stand side by side");
  assert.equal(await board.getByRole("gridcell").count(), 162);
  assert.equal(await board.locator(".seam").count(), 2 * 6);
  assert.equal(await board.locator(".cone").count(), 8);

  const KEYS: Record<string, string> = { u: "ArrowUp", d: "ArrowDown", l: "ArrowLeft", r: "ArrowRight" };
  async function go(route: string): Promise<string | null> {
    for (const step of route) await page.keyboard.press(KEYS[step] ?? "");
    return page.locator(`[id="${await board.getAttribute("aria-activedescendant")}"]`).getAttribute("data-point");
  }
  await board.focus();
  assert.equal(await go("u"), "5i");
  await page.keyboard.press("Enter");
  await selected(page).waitFor();
  await page.keyboard.press("Escape");
  await selected(page).waitFor({ state: "detached" });
  await page.keyboard.press("Enter");
  assert.equal(await go("d"), "5j");
  await page.keyboard.press("Enter");
  await standsOn(page, "5j", "king");
  assert.equal(await go("ddddrrrrr"), "9e");

  await button(page, "Flip the board").click();
  assert.equal(await page.getByRole("gridcell").first().getAttribute("data-point"), "1r");
  await board.focus();
  assert.equal(await go("r"), "1n");
});

test("on a phone a finger sees the routes across seams, drags a man or a piece in hand, and else scrolls", async (t) => {
  const script = saved("shogi", "klein", "4k4/9/9/9/9/9/9/8R/4K4/9/9/9/9/9/9/9/9/9 b b 1");
  const page = await visit(t, friends("shogi", "klein"), { ...PHONE, script });
  const input = await page.context().newCDPSession(page);
  async function swipe(from: { x: number; y: number }, to: { x: number; y: number }): Promise<void> {
    await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    for (const part of [0.3, 0.6, 1]) {
      const touchPoints = [{ x: from.x + part * (to.x - from.x), y: from.y + part * (to.y - from.y) }];
      await input.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints });
    }
    await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  await point(page, "1h").tap();
  await page.locator(".route-reach").waitFor({ state: "attached" });
  assert.ok(((await point(page, "1h").boundingBox())?.width ?? 0) >= 28);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);

  await swipe(await beside(point(page, "1h")), await beside(point(page, "1d")));
  await standsOn(page, "1d", "rook");
  await swipe(await beside(button(page, "bishop, 1 in hand")), await beside(point(page, "1f"), 1, 0));
  await standsOn(page, "9m", "bishop");
  assert.equal(await page.evaluate(() => scrollY), 0);

  await swipe(await beside(point(page, "7j")), await beside(point(page, "7c")));
  await page.waitForFunction(() => scrollY > 0);
  assert.equal(await page.getByRole("gridcell").first().getAttribute("data-point"), "9a");
});
