import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import file from "../../internal/puzzle/bundled/puzzles.json";
import type { Puzzle } from "../src/wire/puzzle";
import { audit, englishLeftIn } from "./audit";
import { button, PHONE, point, site, status } from "./harness";

const { visit } = await site();

const PUZZLES = file as unknown as Puzzle[];

function winInTwo(game: string, start = /^/): Puzzle {
  const found = PUZZLES.find(
    ({ record, solution }) =>
      record.game === game && solution.length === 3 && start.test(String(record.options?.start)),
  );
  assert.ok(found);
  return found;
}

async function pick(page: Page, name = ""): Promise<void> {
  await page.locator(".is-solving").waitFor();
  await point(page, name).click();
}

test("a wrong move is answered, and a puzzle solved after it is remembered as such", async (t) => {
  const { id, record, solution } = winInTwo("gomoku");
  const page = await visit(t, `/en/puzzles?id=${id}&game=gomoku`);
  await pick(
    page,
    ["a1", "e1", "i1", "e9"].find((name) => ![...record.actions, ...solution].includes(name)),
  );
  await status(page, /played [a-i]\d\. You can no longer win in time/);
  await button(page, "Try again").click();
  await button(page, "Hint").click();
  await status(page, `The move is in row ${solution[0]?.[1]}.`);
  await pick(page, solution[0]);
  await status(page, new RegExp(`Right! \\w+ played ${solution[1]}`));
  await pick(page, solution[2]);
  await page.getByRole("button", { name: /^Why/ }).waitFor();
  assert.equal(await page.evaluate((id) => localStorage.getItem(`tabletope/v1/puzzle/${id}`), id), "solved");
  assert.deepEqual(await audit(page), []);
  await button(page, "Next puzzle").click();
  await page.waitForURL((url) => url.searchParams.get("id") !== id && url.searchParams.get("game") === "gomoku");
  await page.reload();
  await page.getByText(/^1 of \d+ solved, 0 at the first try$/).waitFor();
});

test("the day's puzzle goes by UTC, and a shown solution is no solve", async (t) => {
  const severalInHand = / w \S*\d[A-Z]/; // of Sente, who solves after the move of Gote
  const puzzle = winInTwo("shogi", severalInHand);
  const lateThatDay = (PUZZLES.indexOf(puzzle) + 0.99) * 24 * 60 * 60 * 1000;
  const script = `Date.now = () => ${lateThatDay};`;
  const page = await visit(t, "/zh-Hant/puzzles", { ...PHONE, timezoneId: "Asia/Taipei", script });
  await status(page, "每日一題");
  assert.equal(new URL(page.url()).searchParams.get("id"), puzzle.id);
  assert.deepEqual(await englishLeftIn(page), []);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await page.locator(".is-solving .tray [data-count]:enabled").first().waitFor();
  assert.deepEqual(await audit(page), []);
  await button(page, "看答案").click();
  await button(page, "下一題").waitFor();
  assert.equal(await page.locator(".moves li").count(), 4);
  await page.getByText("已解出 0 題").waitFor();
});

test("a sheet's link gives the same sheet, which prints with its answers on a page of their own", async (t) => {
  const page = await visit(t, "/en/puzzles/print?surface=torus&count=12");
  const first = await page.locator(".sheet-answers").textContent();
  await button(page, "Another set").click();
  await page.locator(".sheet-answers", { hasNotText: first ?? "" }).waitFor();
  const answers = await page.locator(".sheet-answers li").allTextContents();
  await page.reload();
  await page.locator(".sheet-answers").waitFor();
  const again = await page.locator(".sheet-answers li").allTextContents();
  assert.equal(again.filter((answer) => answer.includes("Torus")).length, 12);
  assert.deepEqual(again, answers);
  assert.deepEqual(await audit(page), []);
  const shogi = again.filter((answer) => answer.includes("Shogi")).length;
  assert.ok(shogi > 0 && shogi < 12);
  const pages = Math.ceil((12 - shogi) / 6) + Math.ceil(shogi / 2) + 1;
  assert.deepEqual(
    await page.locator(".sheet-questions h3").allTextContents(),
    await page.locator(".sheet-answers h3").allTextContents(),
  );
  await page.emulateMedia({ media: "print" });
  const nineFiles = await page.locator(".long .rim").first().boundingBox();
  assert.ok(nineFiles && (nineFiles.width / 9 / 96) * 25.4 >= 8, "a shogi square is under 8 mm");
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format });
    assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g)?.length, pages, format);
  }
});
