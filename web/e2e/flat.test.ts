import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { button, choose, moves, PHONE, play, point, site, status } from "./harness";

const { visit } = await site();

const friends = (surface: string, size = 9) => `/en/gomoku?surface=${surface}&size=${size}&mode=friend`;

/** The names of the window's points, row by row, as the screen shows them. */
function rows(page: Page): Promise<string[][]> {
  return page
    .getByRole("row")
    .evaluateAll((all) => all.map((row) => [...row.children].map((cell) => cell.getAttribute("data-point") ?? "")));
}

/** Clicks the place on the screen that lies some cells away from a point. */
async function clickBeside(page: Page, name: string, dx: number, dy: number): Promise<void> {
  const box = await point(page, name).boundingBox();
  assert.ok(box);
  await page.mouse.click(box.x + box.width * (0.5 + dx), box.y + box.height * (0.5 + dy));
}

test("two people play a whole game across the Klein bottle's mirrored seam", async (t) => {
  const page = await visit(t, "/en/");
  await choose(page, "Two players");
  await page.getByRole("link", { name: /^Klein bottle/ }).click();
  await play(page, "n2 h8 o3 i8 a12 g7 b11 h1 c10");
  await status(page, "Black wins with five in a row");

  const winning = await page.getByRole("gridcell", { name: /winning line/ }).all();
  const names = await Promise.all(winning.map((cell) => cell.getAttribute("data-point")));
  assert.deepEqual(names.sort(), ["a12", "b11", "c10", "n2", "o3"]);
  assert.equal(await page.locator(".flat-board .path").count(), 1);
  await point(page, "e5").click();
  await button(page, "Undo").click();
  assert.equal(await moves(page, 8), "n2 h8 o3 i8 a12 g7 b11 h1");
});

test("a click plays the point whose square or ghost it is in, and only some surfaces slide", async (t) => {
  const page = await visit(t, friends("plane"));
  await clickBeside(page, "b2", 0.4, 0.4);
  await moves(page, 1);
  await clickBeside(page, "d4", -0.4, 0.4);
  await moves(page, 2);
  await clickBeside(page, "f6", 0.4, -0.4);
  assert.equal(await moves(page, 3), "b2 d4 f6");

  // A surface slides only across its seams, and not at all if it has cone points.
  for (const [surface, from, dx, dy, real, slides] of [
    ["Cylinder", "i2", 1, 0, "a2", [1, 0]],
    ["Torus", "i9", 1, 2, "a2", [1, 1]],
    ["Möbius strip", "a2", -2, 0, "h8", [1, 0]],
    ["Klein bottle", "i1", 1, -1, "a1", [1, 1]],
    ["Projective plane", "b1", 0, -1, "h9", [0, 0]],
    ["Sphere", "c1", 0, -2, "b3", [0, 0]],
  ] as const) {
    await choose(page, surface);
    await page.getByRole("heading", { name: surface }).waitFor();
    await moves(page, 0);
    await clickBeside(page, from, dx, dy);
    assert.equal(await moves(page, 1), real, surface);
    const sliders = await Promise.all(["Slide left", "Slide up"].map((name) => button(page, name).count()));
    assert.deepEqual(sliders, slides, surface);
  }
  await page.locator(".cone").first().waitFor();
});

test("dragging slides the board, shows every point once and plays nothing", async (t) => {
  const page = await visit(t, friends("klein"));
  await point(page, "e5").hover();
  await page.mouse.down();
  const to = await point(page, "c4").boundingBox();
  assert.ok(to);
  await page.mouse.move(to.x + to.width / 2, to.y + to.height / 2, { steps: 4 });
  await page.mouse.up();

  const slid = await rows(page);
  assert.equal(slid[0]?.join(" "), "c2 d2 e2 f2 g2 h2 i2 a8 b8");
  assert.equal(new Set(slid.flat()).size, 81);
  await play(page, "a8");
  assert.equal(await moves(page, 1), "a8");
  await button(page, "Slide back to the start").click();
  assert.equal((await rows(page))[0]?.[0], "a1");
});

test("on a small phone every point is in view, and a tap needs confirming", async (t) => {
  const page = await visit(t, friends("torus", 15), PHONE);
  await point(page, "a1").waitFor();
  const outOfReach = await page.getByRole("gridcell").evaluateAll((cells) =>
    cells.filter((cell) => {
      const { x, y, width, height } = cell.getBoundingClientRect();
      return width < 19 || document.elementFromPoint(x + width / 2, y + height / 2) !== cell;
    }),
  );
  assert.equal(await page.getByRole("gridcell").count(), 225);
  assert.deepEqual(outOfReach, []);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);

  await point(page, "a1").tap();
  await point(page, "o15").tap();
  const confirm = await button(page, "Play o15").boundingBox();
  assert.ok(confirm && confirm.y + confirm.height <= 640);
  await button(page, "Play o15").tap();
  await moves(page, 1);
  await point(page, "h8").tap();
  await point(page, "h8").tap();
  assert.equal(await moves(page, 2), "o15 h8");
});

test("a whole game by keyboard, through a seam; a typed move is forgiven its form, or explained", async (t) => {
  const page = await visit(t, friends("mobius"));
  const board = page.getByRole("grid");
  await board.waitFor();
  const focused = () => board.evaluate((svg) => svg === document.activeElement);
  for (let tabs = 0; tabs < 20 && !(await focused()); tabs++) await page.keyboard.press("Tab");
  const KEYS: Record<string, string> = { u: "ArrowUp", d: "ArrowDown", l: "ArrowLeft", r: "ArrowRight" };
  for (const [i, route] of ["uurr", "u", "dr", "u", "dr", "u", "dr", "d", "ur"].entries()) {
    for (const step of route) await page.keyboard.press(KEYS[step] ?? "");
    await page.keyboard.press("Enter");
    await moves(page, i + 1);
  }
  assert.equal(await moves(page, 9), "g3 g2 h3 h2 i3 i2 a7 a8 b7");
  await status(page, /Black played b7\. Black wins/);
  const active = await board.getAttribute("aria-activedescendant");
  assert.equal(
    await page.locator(`[id="${active}"]`).getAttribute("aria-label"),
    "b7, Black, last move, in the winning line",
  );

  await button(page, "Undo").click();
  await moves(page, 8);
  const field = page.getByRole("textbox");
  await field.fill("g3");
  await field.press("Enter");
  await page.getByRole("alert").getByText("That point is taken.").waitFor();
  await field.fill(" E 5");
  await field.press("Enter");
  assert.match(await moves(page, 9), / e5$/);
});
