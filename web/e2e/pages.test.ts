import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { audit, englishLeftIn } from "./audit";
import { button, moves, PHONE, play, site, status } from "./harness";

const { visit } = await site();

const PAGES = [
  ["", ".gallery"],
  ["gomoku", "[role=grid]"],
  ["go", ".go-tally"],
  ["lobby", ".match-list p"],
  ["gomoku/rules", ".rules-surface:last-child .flat-board"],
] as const;

test("the rules page shows a win that crosses a seam on each glued surface", async (t) => {
  const page = await visit(t, "/en/gomoku/rules");
  await page.getByText("Black wins:").nth(6).waitFor();
  const crossings = (await page.locator("figcaption").allTextContents()).map((caption) => {
    const line = caption.match(/[a-i]\d/g) ?? [];
    const apart = (a: string, b: string) => [0, 1].some((i) => Math.abs(a.charCodeAt(i) - b.charCodeAt(i)) > 1);
    assert.equal(line.length, 5);
    return line.some((name, i) => apart(name, line[i + 1] ?? name));
  });
  assert.deepEqual(crossings, [false, true, true, true, true, true, true]);
});

test("switching language keeps the game and the view, and is remembered", async (t) => {
  const page = await visit(t, "/en/gomoku?surface=torus&size=9&mode=friend");
  await play(page, "a1 b2");
  await button(page, "Slide left").click();
  await page.getByRole("combobox", { name: "Language" }).selectOption("zh-Hant");
  await status(page, "輪到黑方");
  assert.equal(await moves(page, 2), "a1 b2");
  assert.equal(await page.getByRole("gridcell").first().getAttribute("aria-label"), "b1，空位");
  assert.match(page.url(), /\/zh-Hant\/gomoku\?surface=torus/);
  await page.locator("html[lang=zh-Hant]").waitFor();
  assert.match(await page.title(), /五子棋/);
  await page.goto("/");
  assert.match(page.url(), /\/zh-Hant\/$/);
});

test("with scripts off a page still says what it is", async (t) => {
  const page = await visit(t, "/gomoku", { javaScriptEnabled: false, locale: "zh-HK" });
  assert.equal(await page.locator("h1").textContent(), "七種曲面上的五子棋 · Tabletope");
});

test("Chinese pages hold no English, accessible labels included, and fit a phone", async (t) => {
  for (const locale of ["zh-Hans", "zh-Hant"]) {
    const page = await visit(t, `/${locale}/`, PHONE);
    for (const [path, ready] of PAGES) {
      await page.goto(`/${locale}/${path}`);
      await page.locator(ready).first().waitFor();
      assert.deepEqual(await englishLeftIn(page), [], page.url());
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, page.url());
    }
  }
});

for (const contrast of ["no-preference", "more"] as const) {
  test(`axe finds nothing on any page, with contrast ${contrast}`, async (t) => {
    const page = await visit(t, "/en/", { contrast, script: axe.source });
    for (const [path, ready] of PAGES) {
      await page.goto(`/en/${path}`);
      await page.locator(ready).first().waitFor();
      if (path === "gomoku") await play(page, "h8");
      assert.equal(await page.locator("html").getAttribute("data-theme"), contrast === "more" ? "plain" : "moonlit");
      assert.deepEqual(await audit(page), [], page.url());
    }
  });
}

test("the last move is animated, unless motion is reduced", async (t) => {
  for (const [reducedMotion, animation] of [
    ["no-preference", "flat-ripple"],
    ["reduce", "none"],
  ] as const) {
    const page = await visit(t, "/en/gomoku?mode=friend", { reducedMotion });
    await play(page, "h8");
    assert.equal(await page.locator(".ripple").evaluate((ring) => getComputedStyle(ring).animationName), animation);
  }
});
