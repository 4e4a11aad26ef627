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

test("a click anywhere in a point's square plays that point", async (t) => {
  const page = await visit(t, friends("plane"));
  for (const [i, [name, dx, dy]] of (
    [
      ["b2", 0.4, 0.4],
      ["d4", -0.4, 0.4],
      ["f6", 0.4, -0.4],
    ] as const
  ).entries()) {
    await clickBeside(page, name, dx, dy);
    await moves(page, i + 1);
  }
  assert.equal(await moves(page, 3), "b2 d4 f6");
});

for (const [surface, from, dx, dy, real] of [
  ["cylinder", "i2", 1, 0, "a2"],
  ["torus", "i9", 1, 2, "a2"],
  ["mobius", "a2", -2, 0, "h8"],
  ["klein", "i1", 1, -1, "a1"],
  ["projective", "b1", 0, -1, "h9"],
  ["sphere", "c1", 0, -2, "b3"],
] as const) {
  test(`a ghost on the ${surface} plays the real point`, async (t) => {
    const page = await visit(t, friends(surface));
    await clickBeside(page, from, dx, dy);
    assert.equal(await moves(page, 1), real);
  });
}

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

test("only a surface without cone points slides, and only across its seams", async (t) => {
  const page = await visit(t, friends("mobius"));
  await button(page, "Slide left").waitFor();
  assert.equal(await button(page, "Slide up").count(), 0);
  await choose(page, "Sphere");
  await page.locator(".cone").first().waitFor();
  assert.equal(await button(page, "Slide left").count(), 0);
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

test("a whole game by keyboard, with the cursor going through a seam", async (t) => {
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
});

test("a typed move is forgiven its form, and a bad one is explained", async (t) => {
  const page = await visit(t, friends("plane"));
  await status(page, "Black to move");
  const field = page.getByRole("textbox");
  await field.fill(" E 5");
  await field.press("Enter");
  assert.equal(await moves(page, 1), "e5");
  await field.fill("e5");
  await field.press("Enter");
  await page.getByRole("alert").getByText("That point is taken.").waitFor();
});
