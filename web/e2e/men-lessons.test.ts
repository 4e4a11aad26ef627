import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { audit, englishLeftIn } from "./audit";
import { button, PHONE, point, site, status } from "./harness";

const { visit } = await site();

async function move(page: Page, from: string, to: string): Promise<void> {
  await point(page, from).click();
  await point(page, to).click();
}

function link(page: Page, name: string) {
  return page.getByRole("link", { name, exact: true });
}

test("a lesson advises after a wrong move, hints, is kept as done, and leads back to a game", async (t) => {
  const page = await visit(t, "/en/chess?surface=cylinder&mode=friend");
  await link(page, "Lessons").click();
  await status(page, "Capture the rook");
  await move(page, "f2", "c6");
  await status(page, /cannot.*Pick the bishop/);
  await move(page, "f2", "g3");
  await status(page, /Not this time.*Pick the bishop/);
  await button(page, "Hint").click();
  await page.locator(".route-hint").waitFor({ state: "attached" });
  await move(page, "f2", "c7");
  await status(page, "Well played");
  await link(page, "Next lesson").click();
  await status(page, "Get out of check");

  await page.goto("/en/chess/learn?surface=cylinder");
  await status(page, "Get out of check");
  assert.equal(await page.getByRole("img", { name: "Done:" }).count(), 1);

  await link(page, "Both ways round").click();
  await status(page, "Checkmate in one move");
  await move(page, "c1", "c8");
  await link(page, "Play this board").click();
  await page.waitForURL(/\/en\/chess\?surface=cylinder/);
});

test("on a phone a drop is given a facing, the computer defends, and the way on is in sight", async (t) => {
  const page = await visit(t, "/en/shogi/learn?lesson=facing", PHONE);
  await page.getByRole("button", { name: /lance/i, disabled: false }).tap();
  await point(page, "5j").tap(); // not the solution's square, and as good
  await page.getByRole("button", { name: /down/i }).last().tap();
  await status(page, /Gote played/);
  await point(page, "5j").tap();
  await point(page, "5o").tap();
  await status(page, "Well played");
  for (const shown of [page.locator(".lesson-coach"), link(page, "Next lesson")]) {
    const box = await shown.boundingBox();
    assert.ok(box && box.y >= 0 && box.y + box.height <= PHONE.viewport.height);
  }
});

test("the rules and the lessons fit a phone, hold no English and pass axe", async (t) => {
  const page = await visit(t, "/zh-Hant/shogi/rules", PHONE);
  async function check(): Promise<void> {
    assert.deepEqual(await englishLeftIn(page), []);
    assert.deepEqual(await audit(page), []);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  }
  await page.getByText("3e – 2e – 1e – 9n – 8n – 7n").waitFor();
  await check();
  await link(page, "邊下邊學").tap();
  await point(page, "5e").waitFor();
  await check();
});
