import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import lessons from "../src/games/go/learn/lessons.json";
import words from "../src/games/go/learn/messages.json";
import { audit, englishLeftIn } from "./audit";
import { button, PHONE, point, site, status } from "./harness";

const { visit } = await site();

/** White's replies come at once. */
const HURRY = "{ const wait = setTimeout; setTimeout = (then, ms) => wait(then, ms === 700 ? 0 : ms); }";

async function act(page: Page, action: string): Promise<void> {
  await page.locator(".lesson.solving").waitFor();
  if (action === "pass") return button(page, "Pass").click();
  if (action.startsWith("dead")) {
    await point(page, "C1").click();
    return button(page, "Propose").click();
  }
  const [, , layer] = action.split(",");
  if (layer) await page.getByRole("slider", { name: "Layer" }).fill(layer);
  const coach = page.locator(".lesson-coach");
  const said = await coach.textContent();
  await point(page, action).click();
  await coach.filter({ hasNotText: said ?? "" }).waitFor();
}

test("the whole course can be played through, and a wrong move is answered and explained", async (t) => {
  const page = await visit(t, "/en/go/learn?lesson=ko", { script: HURRY });
  await point(page, "D3").click();
  await status(page, /earlier.*more urgent/);
  await act(page, "A1");
  await status(page, /Not this time.*White played D3/);

  await page.getByRole("link", { name: "The ladder" }).click();
  await status(page, "Capture D4");
  await act(page, "E4");
  await status(page, /Not this time.*White played D3/);
  await button(page, "Hint").click();
  await page.getByLabel(/^D3.*hint/i).waitFor();

  await page.getByRole("link", { name: "Liberties" }).click();
  for (const [i, { name, solution }] of lessons.entries()) {
    await status(page, words[`${name}Text` as keyof typeof words].en);
    for (const action of solution) await act(page, action);
    await status(page, "Well played");
    if (i < lessons.length - 1) await page.getByRole("link", { name: /^Next (lesson|chapter)/ }).click();
  }
  assert.equal(await page.getByRole("img", { name: "Done:" }).count(), 3);
  await page.getByRole("link", { name: "Play this board" }).click();
  await page.waitForURL(/\/en\/go\?surface=laves/);
});

test("the rules and the lessons fit a phone, hold no English and pass axe", async (t) => {
  const page = await visit(t, "/zh-Hant/go/rules", PHONE);
  async function check(): Promise<void> {
    assert.deepEqual(await englishLeftIn(page), []);
    assert.deepEqual(await audit(page), []);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  }
  await page.getByText("3,4,5").waitFor();
  await check();
  await page.getByRole("link", { name: "邊下邊學" }).tap();
  await point(page, "D3").tap();
  await status(page, "漂亮");
  await check();
});
