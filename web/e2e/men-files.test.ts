import assert from "node:assert/strict";
import { test } from "node:test";
import { button, exported, importFile, PHONE, site, status } from "./harness";

const { visit } = await site();

/** "先手：Ada" and "1 ７六歩(77)" in Shift-JIS. */
const KIF = Buffer.from("\x90\xe6\x8e\xe8\x81\x46Ada\r\n1 \x82\x56\x98\x5a\x95\xe0(77)\r\n", "latin1");

const PGN = `[White "<b>A"]
1. e4 *

1. e4 e5 2. d4 Ke6 *

[Surface "klein"]
1. e12 d11 2. exd11 *`;

test("a KIF opens on a phone, a PGN is sent to its own page, its bad game costs no other, and both export", async (t) => {
  const page = await visit(t, "/en/shogi?surface=plane&mode=friend", PHONE);
  await page.locator(".record-tools").scrollIntoViewIfNeeded();
  await importFile(page, "title.kif", KIF);
  await status(page, "title.kif · Sente played P-7f");
  await page.waitForFunction(() => scrollY === 0);
  await page.locator(".file-games").getByText("Ada", { exact: true }).waitFor();
  const board = await page.locator(".flat-board").boundingBox();
  const step = await button(page, "Previous move").boundingBox();
  assert.ok(board && step && step.y + step.height - board.y < PHONE.viewport.height, "both fit on one screen");
  assert.match(await exported(page, /^KIF/), /^ {3}1 ７六歩\(77\)$/m);

  await importFile(page, "club.pgn", PGN);
  await page.getByRole("link", { name: "Go to Chess" }).click();
  await status(page, "club.pgn · White played e4");
  const games = page.getByRole("combobox", { name: /^Game \d of 3/ });
  assert.deepEqual(await games.getByRole("option").allTextContents(), ["1 · <b>A", "2", "3"]);
  await games.selectOption({ index: 1 });
  await page.getByRole("alert").getByText("Game 2 of club.pgn could not be opened. Move 2... Ke6:").waitFor();
  await games.selectOption({ index: 2 });
  await status(page, "club.pgn · White played exd11");
  assert.match(await exported(page, /^PGN/), /\[Surface "klein"]\n\n1\. e12 d11 2\. exd11 \*/);
});
