import assert from "node:assert/strict";
import { test } from "node:test";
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

for (const [path, ready] of PAGES) {
  test(`/${path} passes axe in both themes, and in Chinese holds no English and fits a phone`, async (t) => {
    const page = await visit(t, `/en/${path}`, { contrast: "more", painted: true });
    await page.locator(ready).first().waitFor();
    if (path === "gomoku") await play(page, "h8");
    assert.equal(await page.locator("html").getAttribute("data-theme"), "plain");
    assert.deepEqual(await audit(page), []);

    await button(page, "High contrast").click();
    await page.locator("html[data-theme=moonlit]").waitFor();
    await page.setViewportSize(PHONE.viewport);
    for (const locale of ["zh-Hans", "zh-Hant"]) {
      await page.locator(".language select").selectOption(locale);
      await page.locator(`html[lang=${locale}]`).locator(ready).first().waitFor();
      assert.deepEqual(await englishLeftIn(page), [], locale);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, locale);
    }
    assert.deepEqual(await audit(page), []);
  });
}

test("by default the theme is moonlit and the last move is animated, unless motion is reduced", async (t) => {
  const page = await visit(t, "/en/gomoku?size=9&mode=friend", { reducedMotion: "no-preference" });
  await play(page, "e5");
  assert.equal(await page.locator("html").getAttribute("data-theme"), "moonlit");
  const animation = () => page.locator(".ripple").evaluate((ring) => getComputedStyle(ring).animationName);
  assert.equal(await animation(), "flat-ripple");
  await page.emulateMedia({ reducedMotion: "reduce" });
  assert.equal(await animation(), "none");
});
