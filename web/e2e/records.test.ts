import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { button, choose, importFile, moves, play, site, status } from "./harness";

const { visit } = await site();

const KLEIN = "/en/gomoku?surface=klein&size=9&mode=friend";

function record(surface: string, size: number, actions: string): string {
  return JSON.stringify({
    format: "tabletope/1",
    game: "gomoku",
    options: { surface, size },
    actions: actions.split(" "),
  });
}

test("each surface, size and mode keeps its own game through a reload", async (t) => {
  const page = await visit(t, KLEIN);
  await play(page, "a1 b2");
  for (const [other, back] of [
    ["Torus", "Klein bottle"],
    ["13 by 13", "9 by 9"],
    ["Computer", "Friend"],
  ] as const) {
    await choose(page, other);
    await moves(page, 0);
    await choose(page, back);
    assert.equal(await moves(page, 2), "a1 b2");
  }
  await page.goto("/en/gomoku");
  assert.equal(await moves(page, 2), "a1 b2");
});

test("a save in the first format opens", async (t) => {
  const save = `{"record":${record("klein", 9, "e5")},"seat":1}`;
  const page = await visit(t, "/en/");
  await page.evaluate((value) => localStorage.setItem("tabletope/v1/game/gomoku/klein/9/computer", value), save);
  await page.goto("/en/gomoku?surface=klein&size=9&mode=computer");
  await status(page, "Black played e5. Your move");
});

test("two tabs stay on one game", async (t) => {
  const first = await visit(t, KLEIN);
  const second = await first.context().newPage();
  await second.goto(KLEIN);
  await status(second, "Black to move");
  await play(first, "a1");
  await moves(second, 1);
  await play(second, "b2");
  assert.equal(await moves(first, 2), "a1 b2");
});

test("a new game can be taken back", async (t) => {
  const page = await visit(t, KLEIN);
  await play(page, "a1 b2");
  await button(page, "New game").click();
  await moves(page, 0);
  await button(page, "Restore last game").click();
  assert.equal(await moves(page, 2), "a1 b2");
});

test("an export is a record with every option spelled out", async (t) => {
  const page = await visit(t, KLEIN);
  await play(page, "a1 b2");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  const { seed, ...exported } = JSON.parse(readFileSync(await download.path(), "utf8"));
  assert.deepEqual(exported, JSON.parse(record("klein", 9, "a1 b2")));
  assert.ok(Number.isSafeInteger(seed));
  assert.equal(download.suggestedFilename(), "gomoku-klein-9.json");
});

test("an import is stepped through and played on from any move, on its own board", async (t) => {
  const page = await visit(t, KLEIN);
  await play(page, "e5");
  await importFile(page, "<b>mine.json", `\ufeffClub night\r\n\r\n${record("sphere", 7, "a1 b2 c3 d4")}\r\n`);
  await status(page, /<b>mine\.json.*Move 4 of 4/);
  await button(page, "Previous move").click();
  await status(page, "Move 3 of 4");
  await page.keyboard.press("ArrowLeft");
  await status(page, "Move 2 of 4");
  await button(page, "Play from here").click();
  await status(page, "Black to move");
  await play(page, "g7");
  assert.equal(await moves(page, 3), "a1 b2 g7");
  assert.match(page.url(), /surface=sphere&size=7/);

  await page.goto(KLEIN);
  assert.equal(await moves(page, 1), "e5");
});

test("a bad file is explained and costs nothing", async (t) => {
  const page = await visit(t, KLEIN);
  await play(page, "e5");
  for (const [content, message] of [
    [record("klein", 9, "a1 b2 a1"), "bad.json could not be opened. Move 3 a1: That point is taken."],
    [record("klein", 9, "a1").slice(0, -5), "damaged or cut short"],
    [record("teapot", 9, "a1"), "no such surface"],
    ["", "no game record"],
    [Buffer.alloc(17 << 20), "larger than 16 MiB"],
  ] as const) {
    await importFile(page, "bad.json", content);
    await page.getByRole("alert").getByText(message).waitFor();
  }
  assert.equal(await moves(page, 1), "e5");
});

test("a record of a game in the other program is sent to its own page", async (t) => {
  const page = await visit(t, "/en/gomoku?mode=friend");
  await importFile(page, "run.json", JSON.stringify({ format: "tabletope/1", game: "tessera", actions: ["F3"] }));
  await page.locator('.notice a[href="/en/tessera"]').waitFor();
});

test("a demonstration plays to its win and leaves the game alone", async (t) => {
  const page = await visit(t, KLEIN);
  await play(page, "a1 b2");
  const saved = () => page.evaluate(() => JSON.stringify({ ...localStorage }));
  const before = await saved();
  await button(page, "Show a win across a seam").click();
  await status(page, /demonstration.*Black wins/);
  await button(page, "Back to game").click();
  assert.equal(await moves(page, 2), "a1 b2");
  assert.equal(await saved(), before);
});
