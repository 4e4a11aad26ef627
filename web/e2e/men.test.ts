import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { audit, englishLeftIn } from "./audit";
import { button, choose, exported, PHONE, point, site, status } from "./harness";
import { join, openTable } from "./tables";

const { visit } = await site();

function from(page: string, surface: string, start: string): string {
  return `${page}?${new URLSearchParams({ surface, start, mode: "friend" })}`;
}

async function click(page: Page, squares: string): Promise<void> {
  for (const name of squares.split(" ")) await point(page, name).click();
}

async function drag(page: Page, start: string, end: string): Promise<void> {
  await point(page, start).dragTo(point(page, end), { steps: 3 });
}

async function type(page: Page, move: string): Promise<void> {
  await page.getByLabel(/^Type a move/).fill(move);
  await page.keyboard.press("Enter");
}

/** The move list as it is seen, once it has `count` moves. */
async function written(page: Page, count: number): Promise<string> {
  await page.waitForFunction((n) => document.querySelectorAll(".moves li").length === n, count);
  return page
    .locator(".moves li button")
    .evaluateAll((moves) =>
      moves.map((move) => `${move.firstChild?.textContent}${move.lastChild?.textContent}`).join(" "),
    );
}

function square(page: Page, label: string): Promise<void> {
  return page.getByRole("gridcell", { name: label, exact: true }).waitFor();
}

function alert(page: Page, text: string): Promise<void> {
  return page.getByRole("alert").getByText(text).waitFor();
}

test("chess on this device", async (t) => {
  const page = await visit(t, from("/en/chess", "plane", "7k/P7/6K1/8/8/8/1p6/8 b - - 0 40"));

  await t.test("friends play from a position, promoting by mouse and by keyboard, to mate", async () => {
    await status(page, "Black to move");
    await click(page, "h8 h7");
    await alert(page, "would leave your king in check");
    await type(page, "a9");
    await alert(page, "That square is off the board");
    assert.equal(await page.getByLabel(/^Type a move/).inputValue(), "a9");
    await drag(page, "b2", "b1");
    assert.deepEqual(await audit(page), []);
    await button(page, "Cancel").click();
    await square(page, "b2, Black pawn");
    await drag(page, "b2", "b1");
    await button(page, "knight").click();
    await square(page, "b1, Black knight, last move");

    await click(page, "a7");
    await square(page, "a8, empty, can move here");
    for (const key of ["ArrowUp", "Enter", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    await status(page, "White wins by checkmate");
    assert.equal(await written(page, 2), "40…b1=N 41.a8=R#");
    assert.deepEqual(await audit(page), []);
  });

  await t.test("a game is exported, and a file's games are chosen among", async () => {
    const pgn = await exported(page, /^PGN/);
    const shuffle = "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. e4 *";
    const buffer = Buffer.from(`[White "A"]\n\n1. e4 e5 2. Ke3 *\n\n${pgn}\n[White "C"]\n\n${shuffle}\n`);
    await page.locator("input[type=file]").setInputFiles({ name: "club.pgn", mimeType: "text/plain", buffer });
    await alert(page, "Game 1 of club.pgn could not be opened. Move 2. Ke3:");
    await page.getByLabel(/^Game 1 of 3/).selectOption({ index: 2 });
    await status(page, "later moves are left out");
    await status(page, "Drawn by threefold repetition");
    await page.getByLabel(/^Game 3 of 3/).selectOption({ index: 1 });
    assert.equal(await written(page, 2), "40…b1=N 41.a8=R#");
    await button(page, "Back to game").click();
  });

  await t.test("a worker that falls silent is ended, and a new one gives the hint", async () => {
    await button(page, "Undo").click();
    await written(page, 1);
    const [silent] = page.workers();
    // The next call is lost, and the seconds of its deadline pass at once.
    await page.evaluate(`{
      const [{ postMessage }, every] = [Worker.prototype, setInterval];
      Worker.prototype.postMessage = () => { Worker.prototype.postMessage = postMessage; };
      window.setInterval = (tick) => (window.setInterval = every)(tick, 1);
    }`);
    await button(page, "Hint").click();
    await alert(page, "no answer in 15 seconds");
    await button(page, "Try again").click();
    await status(page, "White to move");
    await button(page, "Hint").click();
    await status(page, /Hint: try a8=[QR]#/);
    assert.ok(silent && !page.workers().includes(silent));
  });

  await t.test("the computer replies, and undo takes back the round", async () => {
    await choose(page, "Computer");
    await choose(page, "Beginner");
    await choose(page, "Klein bottle");
    await square(page, "e14, White pawn");
    await type(page, "e12");
    assert.match(await written(page, 2), /^1\.e12 /);
    await button(page, "Undo").click();
    await written(page, 0);
    await choose(page, "Black");
    await status(page, /White played.*Your move/);
    assert.match((await page.getByRole("gridcell").first().getAttribute("aria-label")) ?? "", /^h1,/);
  });

  await t.test("a file of shogi is taken to that game's page", async () => {
    const buffer = Buffer.from("手合割：平手\n   1 ７六歩(77)\n");
    await page.locator("input[type=file]").setInputFiles({ name: "one.kifu", mimeType: "text/plain", buffer });
    await page.getByRole("link", { name: "Go to Shogi" }).click();
    await status(page, "one.kifu · Sente played P-7f");
  });
});

test("on a phone, in Chinese, a piece is dropped with a facing and kept through a reload", async (t) => {
  const start = `4k4/${"9/".repeat(7)}4K4${"/9".repeat(9)} b G 1`;
  const page = await visit(t, from("/zh-Hans/shogi", "klein", start), { ...PHONE, painted: true });
  await button(page, "金将，1 枚").tap();
  await point(page, "5r").tap();
  assert.deepEqual([await englishLeftIn(page), await audit(page)], [[], []]);
  await button(page, "朝下").tap();
  await status(page, "将军！");
  await page.reload();
  await square(page, "5r，先手金将，朝下，上一步");
  assert.match(await written(page, 1), /金/);
  await choose(page, "图形");
  assert.equal(await written(page, 1), "1G*5rv");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("online, each player has their own side below, and the game ends in a file", async (t) => {
  const ada = await visit(t, "/en/lobby?game=chess&surface=cylinder");
  const bo = await visit(t, await openTable(ada, "Ada"));
  await bo.getByText("File h is glued to file a").waitFor();
  await join(bo, "Bo");
  const corners = await Promise.all(
    [ada, bo].map((page) => page.getByRole("gridcell").first().getAttribute("data-point")),
  );
  assert.deepEqual([...corners].sort(), ["a8", "h1"]);
  const [white, black] = corners[0] === "a8" ? [ada, bo] : [bo, ada];

  await status(white, "Your move");
  await click(white, "e2 e5");
  await alert(white, "cannot go there");
  await drag(white, "g2", "g3");
  await written(black, 1);
  await click(black, "e7 e5");
  await written(white, 2);
  await click(white, "f1 a4");
  assert.equal(await written(black, 3), "1.g3 e5 2.Ba4");

  await button(black, "Resign").click();
  await black.getByRole("button", { name: /resign/i }).click();
  await status(white, "You win by resignation");
  assert.match(await exported(white, /^PGN/), /1\. g3 e5 2\. Ba4.* 1-0/s);

  await button(white, "Rematch").click();
  await button(black, "Play again").click();
  await status(black, "Your move");
  assert.equal(await black.getByRole("gridcell").first().getAttribute("data-point"), "a8");
});
