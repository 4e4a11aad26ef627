import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { audit, englishLeftIn } from "./audit";
import { button, choose, importFile, PHONE, play, point, site, status } from "./harness";

const { visit } = await site();

function told(page: Page, sentence: string): Promise<void> {
  return page.locator(".why-sentence[aria-live]", { hasText: sentence }).waitFor();
}

test("a mate across a seam invites, and is explained as the reader sees the board", async (t) => {
  const page = await visit(t, "/en/chess?surface=cylinder&mode=friend");
  await page.getByRole("grid").waitFor();
  await importFile(
    page,
    "mate.json",
    JSON.stringify({
      format: "tabletope/1",
      game: "chess",
      options: { surface: "cylinder" },
      actions: ["e2e4", "d7d5", "d1g4", "f7f5", "g4a4"],
    }),
  );
  await status(page, "mate.json");
  await button(page, "Slide left").click();
  await page.locator(".why-button.primary").click();
  await told(page, "queen goes from g4 to a4: it leaves on the right at rank 4, returns on the left at rank 4.");
  // The board slides home, or "left" and "right" would be untrue.
  await page.getByRole("gridcell").first().and(point(page, "a8")).waitFor();
  assert.deepEqual(await page.locator(".flat-board .gate").allTextContents(), ["1", "1"]);
  assert.deepEqual(await page.locator(".why-caption").allTextContents(), ["board", "copy"]);
  assert.deepEqual(await audit(page), []);

  await choose(page, "Why not f7");
  await button(page, "Flip the board").click();
  await told(
    page,
    "cannot flee to f7, since White’s queen on a4 attacks that square: it leaves on the right at rank 4",
  );

  await button(page, "Previous move").click();
  await told(page, "Black’s pawn goes from f7 to f5; no seam is crossed.");
  assert.equal(await page.locator(".gate").count(), 0);
  await page.keyboard.press("w");
  await page.locator(".flat-board .trace").waitFor({ state: "detached" });
  await button(page, "Why?").waitFor();
  await page.getByPlaceholder("Type a move").pressSequentially("w");
  assert.equal(await button(page, "Why?").getAttribute("aria-expanded"), "false");
});

test("on a phone a capture is explained in Chinese, with the board and the picture both in sight", async (t) => {
  const start = encodeURIComponent("B3 A4 A2;A3;b");
  const page = await visit(t, `/zh-Hans/go?surface=klein&size=9&mode=friend&start=${start}`, {
    ...PHONE,
    viewport: { width: 390, height: 844 },
  });
  await play(page, "J7");
  await status(page, "J7");
  await button(page, "为什么？").tap();
  await told(page, "提掉 1 子：A3 与 J7 相邻，连线从左边（第 3 行）出去，从右边（第 7 行）回来，成了镜像。");
  await page.waitForFunction(() =>
    [".flat-board", ".why-unrolled svg"].every((part) => {
      const box = document.querySelector(part)?.getBoundingClientRect();
      return box && box.top >= 0 && box.bottom <= innerHeight;
    }),
  );
  assert.deepEqual(await englishLeftIn(page), []);

  await page.setViewportSize({ width: 1024, height: 500 });
  await page.locator(".play-side .why-panel").waitFor();
});
