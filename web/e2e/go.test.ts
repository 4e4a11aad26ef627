import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { demonstration } from "../src/games/go/captures";
import { sizesOn } from "../src/games/go/terms/sizes";
import { newRecord } from "../src/play/grid-game";
import { LATTICES, SURFACES } from "../src/surfaces/surfaces";
import type { GameRecord } from "../src/wire/game";
import { button, choose, exported, importFile, PHONE, point, site, status } from "./harness";
import { BINARY } from "./server";
import { bySeat, join, openTable } from "./tables";

const { visit } = await site();

/**
 * A finished game in which Black has 28 points and White 21, once the stone at A4 is dead.
 * Left alive, it spoils the 6 empty points round it and counts for White: 21 to 22.
 *
 *   . X . X O . O
 *   X X X X O O O
 *   . . X X O . O
 *   O . X X O O O   (row 4)
 *   . . X X O . O
 *   . X X X O O O
 *   X X . X O . O
 */
const SETTLED = [
  "B7 D7 A6 B6 C6 D6 C5 D5 C4 D4 C3 D3 B2 C2 D2 A1 B1 D1",
  "E7 G7 E6 F6 G6 E5 G5 A4 E4 F4 G4 E3 G3 E2 F2 G2 E1 G1",
  "b",
].join(";");

function settled(mode: string): string {
  return `/en/go?${new URLSearchParams({ surface: "plane", size: "7", mode, start: SETTLED })}`;
}

function plies(page: Page, count: number): Promise<unknown> {
  return page.waitForFunction((n) => document.querySelectorAll(".moves li").length === n, count);
}

async function place(page: Page, points: string): Promise<void> {
  let count = await page.locator(".moves li").count();
  for (const name of points.split(" ")) {
    await point(page, name).click();
    await plies(page, ++count);
  }
}

function described(page: Page, label: string): Promise<void> {
  return page.getByRole("gridcell", { name: label }).waitFor();
}

function term(page: Page, name: "Handicap" | "Komi") {
  return page.getByRole("combobox", { name });
}

function run(command: string[], record: GameRecord): { position: string; nodes: number } {
  return JSON.parse(execFileSync(BINARY, [...command, "--json", "-"], { input: JSON.stringify(record) }).toString());
}

test("each demonstration captures with its last move, and each lattice has the points that its size says", () => {
  for (const surface of SURFACES) {
    const record = demonstration(surface);
    const stands = (actions: string[]) =>
      run(["replay"], { ...record, actions })
        .position.split(/[; ]/)
        .includes(actions[1] ?? "");
    assert.deepEqual([stands(record.actions.slice(0, -1)), stands(record.actions)], [true, false], surface);
  }
  for (const surface of LATTICES) {
    const { offered, measure } = sizesOn(surface);
    for (const size of offered) {
      const { nodes } = run(["perft", "--depth", "1"], newRecord("go", { surface, size }));
      assert.equal(measure?.(size).short, String(nodes - 1), `${surface} ${size}`); // one move is the pass
    }
  }
});

test("friends capture across a seam, hear why a ko is barred, and keep their terms", async (t) => {
  const page = await visit(t, "/en/go?surface=cylinder&mode=friend");
  await status(page, "Black to move");
  await place(page, "B3 A3 A4 J4 A2 J2 E5 H3 J3");
  await page.getByText("Prisoners 1").waitFor();
  await described(page, "J3, Black, last move, 1 liberty");
  await point(page, "A3").click();
  await page.getByText("That would bring back an earlier board (ko).").waitFor();
  const sgf = await exported(page, /^SGF/);

  await button(page, "Resign").click();
  await status(page, "Black wins by resignation");
  await button(page, "Undo").click();
  await status(page, "White to move");
  await plies(page, 9);

  await term(page, "Handicap").selectOption("4");
  await plies(page, 0);
  await place(page, "J9");
  await page.reload();
  await status(page, "White played J9.");
  assert.deepEqual([await term(page, "Handicap").inputValue(), await term(page, "Komi").inputValue()], ["4", "0.5"]);
  assert.equal(await page.getByRole("gridcell", { name: /Black/ }).count(), 4);

  await choose(page, "Cubic lattice");
  await choose(page, "27 points");
  await status(page, "Choose a point to begin.");
  assert.equal(await term(page, "Komi").inputValue(), "6.5");
  await term(page, "Handicap").selectOption("9");
  await page.getByText("This board has no room for that handicap.").waitFor();
  assert.equal(await term(page, "Handicap").inputValue(), "0");

  await importFile(page, "ko.sgf", sgf);
  await status(page, "ko.sgf · Black played J3.");
  await described(page, "J3, Black, last move, 1 liberty");
});

test("on a phone, friends start from the engine's guess and agree with one press", async (t) => {
  const page = await visit(t, settled("friend"), PHONE);
  await described(page, "A4, White, 3 liberties");
  await button(page, "Count").tap();
  await status(page, "Estimate: White leads by 0.5.");
  await button(page, "Pass").tap();
  await status(page, "Black passed. Pass too");
  await button(page, "Pass").tap();
  await status(page, "As marked, White wins by 0.5.");
  await described(page, "A4, White, dead");
  await point(page, "A4").tap();
  await status(page, "As marked, White wins by 8.5.");
  await button(page, "Agree and score").tap();
  await status(page, /White wins by 8\.5$/);

  // Under board scoring the page warns before the second pass, which ends the game with A4 alive.
  const options = { surface: "plane", size: 7, start: SETTLED, komi: 0 };
  await importFile(page, "board.json", JSON.stringify(newRecord("go", options, ["pass"])));
  await button(page, "Play from here").tap();
  await status(page, /no stone is removed as dead.*White leads by 1\./);
  await button(page, "Pass").tap();
  await status(page, /White wins by 1$/);
});

test("the computer passes in a settled game, disputes false marks, and can be taken back", async (t) => {
  const page = await visit(t, settled("computer"));
  await described(page, "A4, White, 3 liberties");
  await button(page, "Pass").click();
  await described(page, "A4, White, dead");
  await point(page, "G7").click();
  await status(page, "As marked, Black wins by 41.5.");
  await button(page, "Propose").click();
  await status(page, /White marked other stones.*White wins by 0\.5\./);
  await button(page, "Accept").click();
  await status(page, /White wins by 0\.5$/);

  for (const left of [4, 2, 0]) {
    await button(page, "Undo").click();
    await plies(page, left);
  }
  await status(page, "Your move");
});

test("an online handicap game is resumed, marked, scored, watched and replayed", async (t) => {
  const host = await visit(t, "/en/lobby?game=go&surface=diamond");
  assert.equal(await term(host, "Komi").inputValue(), "4.5");
  await choose(host, "Torus");
  assert.equal(await term(host, "Komi").inputValue(), "6.5");
  await term(host, "Handicap").selectOption("2");
  const link = await openTable(host, "Host");
  const guest = await visit(t, link);
  await guest.getByText("Torus · 9×9 · Handicap 2 · Komi 0.5").waitFor();
  await join(guest, "Guest");
  const [black, white] = await bySeat(host, guest);
  const watcher = await visit(t, link);

  await watcher.getByText("Handicap 2 · Komi 0.5", { exact: true }).waitFor();
  await status(white, "Your move");
  // The rules give Black's two stones the whole board. Only a watcher has the engine's opinion.
  for (const page of [white, watcher]) await button(page, "Count").click();
  await status(white, "With every stone alive: Black leads by 80.5.");
  await status(watcher, /Too early to tell: \d+ of 81 points are still open\./);
  await place(white, "C3");
  for (const [page, name] of [
    [black, "Pass"],
    [white, "Pass"],
    [black, "Resume play"],
    [white, "Pass"],
    [black, "Pass"],
  ] as const) {
    await button(page, name).click();
  }
  await status(black, "White is to mark the dead stones.");
  await status(white, "As marked");
  // Whatever the engine makes of so empty a board, White marks its own stone dead and no other.
  const stones = await white.getByRole("gridcell", { name: /^\w+, (Black|White)/ }).all();
  for (const stone of stones) {
    const label = (await stone.getAttribute("aria-label")) ?? "";
    if (label.includes("White") !== label.includes("dead")) await stone.click();
  }
  await status(white, "As marked, Black wins by 80.5.");
  await button(white, "Propose").click();
  await described(watcher, "C3, White, dead");
  await button(black, "Accept").click();
  await status(black, "You win by 80.5");
  await status(watcher, "Black wins by 80.5");

  await watcher.goto(`${link}?round=1`);
  await status(watcher, "Black wins by 80.5");
  await described(watcher, "C3, White, dead");
});
