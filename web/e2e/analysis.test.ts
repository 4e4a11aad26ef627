import assert from "node:assert/strict";
import { test } from "node:test";
import { audit, englishLeftIn } from "./audit";
import { button, choose, importFile, moves, NETBOOK, PHONE, play, point, site, status } from "./harness";
import { bySeat, join, openTable, playOnline } from "./tables";

const { visit } = await site(["--list-every", "100ms"]);

function recordOf(game: string, options: object, actions: string[]): string {
  return JSON.stringify({ format: "tabletope/1", game, options, seed: 1, actions });
}

test("a game that has just ended is analysed, and a line that is tried outlasts a reload but is never saved", async (t) => {
  const page = await visit(t, "/en/gomoku?surface=torus&size=9&mode=friend");
  // Black forgets an open three across the seam.
  await play(page, "h5 c2 i5 d2 a5 e2 e8 f2 c8 b2");
  const saves = () => page.evaluate(() => JSON.stringify(Object.entries(localStorage).sort()));
  const saved = await saves();
  await button(page, "Analyse").click();
  await status(page, "Turning point: Black 7. e8");
  await button(page, "Turning point").click();
  await status(page, /Better is [bg]5\. Black 100% → 0%/);
  await page.getByRole("gridcell", { name: /^[bg]5, .*hint/i }).waitFor();
  assert.deepEqual(await audit(page), []);

  const graph = page.getByRole("slider", { name: "Winning chances" });
  await graph.press("ArrowRight");
  await button(page, "Better move").waitFor();
  assert.equal(await graph.getAttribute("aria-valuetext"), "Move 7 of 10 · e8 · Turning point · Black 0%, White 100%");
  const plot = page.locator(".chances-plot");
  await plot.click({ position: { x: 0.6 * ((await plot.boundingBox())?.width ?? 0), y: 9 } });
  await status(page, "Better is");

  await point(page, "b5").click();
  await status(page, "Black wins in 1");
  await page.waitForURL(/line=b5/);
  await page.reload();
  await status(page, "Black wins in 1");
  await page.locator(".best-line p button").last().click();
  await status(page, "Black wins with five in a row");
  await button(page, "Back to the game").click();
  await moves(page, 10);
  assert.equal(await saves(), saved);
});

test("a file is analysed on a phone, in Chinese, and a damaged link says so", async (t) => {
  const page = await visit(t, "/zh-Hans/chess/analysis?record=broken", PHONE);
  await page.getByRole("alert").getByText("链接已损坏").waitFor();
  await importFile(page, "mate.pgn", '[FEN "6k1/5ppp/8/8/8/8/1r3PPP/R5K1 w - - 0 1"]\n\n1. Ra7 Rb1# 0-1');
  await page.locator(".faults button", { hasText: "转折点" }).click();
  await status(page, "不如走 Ra8+");
  assert.deepEqual(
    (await englishLeftIn(page)).filter((word) => !/^Rx?[ab]$/.test(word)),
    [],
  );
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("an online game is analysed only once it is over", async (t) => {
  const ada = await visit(t, "/en/lobby", NETBOOK);
  await choose(ada, "9×9");
  const room = new URL(await openTable(ada, "Ada")).pathname.split("/").at(-1);
  const bo = await visit(t, `/en/room/${room}`, NETBOOK);
  await join(bo, "Bo");
  await playOnline(await bySeat(ada, bo), "e5");
  const analyse = ada.getByRole("link", { name: "Analyse" });
  assert.equal(await analyse.count(), 0);
  const peek = await bo.context().newPage();
  await peek.goto(`/en/gomoku/analysis?room=${room}&round=1`);
  await peek.getByRole("alert").getByText("still being played").waitFor();
  await peek.close();

  await button(ada, "Resign").click();
  await ada.getByRole("button", { name: /resign/i }).click();
  const fromRoom = await analyse.getAttribute("href");
  await ada.goto("/en/lobby");
  assert.equal(await analyse.getAttribute("href"), fromRoom);
  await analyse.click();
  await status(ada, "by resignation");
});

test("a match of Minpentai has its graph, and a better turn on that seat's view", async (t) => {
  const page = await visit(t, "/en/minpentai/replay", NETBOOK);
  await importFile(page, "idle.json", recordOf("minpentai", { rule: "diag" }, ["-", "T11,0 T10,4", "resign"]));
  await button(page, "Analyse").click();
  await page.locator(".faults button", { hasText: "Cyan, turn 1" }).click();
  await status(page, "What Seer would place for Cyan");
  await page.locator(".faults [aria-current]", { hasText: "Cyan, turn 1" }).waitFor();
  await page.getByRole("slider", { name: "Winning chances" }).press("End");
  await status(page, "Amber wins");
});
