import assert from "node:assert/strict";
import { test } from "node:test";
import type { Locator, Page } from "playwright-core";
import { audit, englishLeftIn } from "./audit";
import { button, choose, NETBOOK, PHONE, site, status, WITHOUT_WEBGL } from "./harness";
import { passBells, SLOW_SEASONS } from "./season-clock";

const { visit, server } = await site(SLOW_SEASONS);

const board = (page: Page) => page.getByRole("application");
const figure = (page: Page, name: string) => page.locator(`dt:text-is("${name}") + dd`);
const shows = (place: Locator, text: string | RegExp) => place.filter({ hasText: text }).waitFor();

/** Where a point of the whole board is in the window. */
async function pixelOf(page: Page, y: number, x: number): Promise<{ x: number; y: number }> {
  const box = await board(page).boundingBox();
  assert.ok(box);
  const scale = Math.min(box.width, box.height) / 256;
  return { x: box.x + box.width / 2 + (x - 128) * scale, y: box.y + box.height / 2 + (y - 128) * scale };
}

/** Spreads two fingers to three times their distance. */
async function pinch(page: Page, { x, y }: { x: number; y: number }): Promise<void> {
  const screen = await page.context().newCDPSession(page);
  const fingers = (apart: number) => [-apart, apart].map((dx, id) => ({ x: x + dx, y, id }));
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(20) });
  await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(60) });
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** The button that makes the move in hand, once the rules have passed it. */
function confirmation(page: Page, words: string): Locator {
  return page.locator(".season-pay .primary[aria-disabled=false]", { hasText: words });
}

async function assertAmountsArePlayMoney(page: Page): Promise<void> {
  assert.ok((await page.locator(".money").count()) > 0);
  assert.deepEqual(await page.locator(".panel:has(.money):not(:has(.play-money))").allTextContents(), []);
}

test("the open season is played by keyboard, and by touch on a phone in Chinese", async (t) => {
  const ada = await visit(t, "/en/", { ...NETBOOK, script: WITHOUT_WEBGL });
  await ada.getByRole("link", { name: "Play a season" }).click();
  await ada.getByRole("link", { name: "Enter the open season" }).waitFor();
  await assertAmountsArePlayMoney(ada);
  await ada.getByRole("link", { name: "Enter the open season" }).click();
  await confirmation(ada, "Join and plant0.003 ETH").waitFor();
  await ada.getByLabel("Your name").fill("Ada");
  await board(ada).press("ArrowDown");
  await board(ada).press("Enter");
  await status(ada, "Site 264 is free");
  await confirmation(ada, "Join and plant").waitFor();
  await board(ada).press("Space");
  await shows(figure(ada, "Balance"), "0.097 ETH");

  const bo = await visit(t, ada.url().replace("/en/", "/zh-Hant/"), PHONE);
  await status(bo, "空著");
  await pinch(bo, await pixelOf(bo, 132, 132));
  const next = await pixelOf(bo, 132, 132 + 3 * 16);
  await bo.touchscreen.tap(next.x, next.y);
  await status(bo, "地塊 265 空著");
  await bo.getByLabel("你的名字").fill("小明");
  await confirmation(bo, "加入並種下").tap();

  // She has 45% of his 0.003009.
  await shows(figure(ada, "Tribute due"), "0.00135 ETH");
  await button(ada, "Claim tribute").click();
  await shows(figure(ada, "Balance"), "0.09835 ETH");
  for (const [key, verb, balance] of [
    ["2", "Fire0.0004 ETH", "0.09795 ETH"],
    ["4", "Build0.0002 ETH", "0.09775 ETH"],
  ] as const) {
    await board(ada).press(key);
    await confirmation(ada, verb).waitFor();
    await board(ada).press("Space");
    await shows(figure(ada, "Balance"), balance);
    if (key === "2") await status(bo, "它會在下次鐘聲時開裂");
  }
  await board(ada).press("3");
  await status(ada, "Too few of the shared weapon cells are left");

  await choose(ada, "Market");
  await ada.getByLabel("ETH to spend").fill("1");
  await status(ada, "not have enough play money");
  await ada.getByLabel("ETH to spend").fill("0,01");
  await shows(figure(ada, "Creator fee"), "0.0002 ETH");
  await button(ada, "Buy TAUFA").click();
  await shows(figure(ada, "Balance"), "0.08775 ETH");
  await choose(ada, "Sell");
  await button(ada, "All").click();
  await button(ada, "Sell TAUFA").click();
  await shows(figure(ada, "You hold"), /0\.09736 ETH 0 TAUFA/);
  await assertAmountsArePlayMoney(ada);
  assert.deepEqual(await audit(ada), []);

  for (const book of ["排名", "動態", "市場", "規則"]) {
    await choose(bo, book);
    await assertAmountsArePlayMoney(bo);
    assert.deepEqual(
      (await englishLeftIn(bo)).filter((word) => !["ETH", "TAUFA", "Ada"].includes(word)),
      [],
    );
    assert.equal(await bo.evaluate(() => document.documentElement.scrollWidth), 360);
  }
});

// This comes last because it restarts the server, which would then compress the WebAssembly again.
test("two guests play a fast season through its bells to the settlement, and go on to the next", async (t) => {
  const expectedErrors = /WebSocket/;
  const ada = await visit(t, "/en/season", { ...NETBOOK, expectedErrors });
  await ada.getByLabel("Your name").fill("Ada");
  await ada.getByLabel("Simulated crowd").selectOption("none");
  await button(ada, "With friends").click();
  const link = await ada.getByLabel("Invitation link", { exact: true }).inputValue();
  const ring = (bells: number) => passBells(server, link.split("/").at(-1) ?? "", bells);

  const bo = await visit(t, link, { ...PHONE, expectedErrors });
  await bo.getByText("lose 17.2% or more").waitFor();
  await shows(bo.getByRole("row", { name: "Gliders that touch a lone sigil" }), "32 / 168");
  await bo.getByLabel("Your name").fill("Bo");
  await button(bo, "Join the season").click();
  await shows(ada.getByRole("list", { name: "Players" }), "Bo");
  await button(ada, "Start now").click();

  await Promise.all([ada, bo].map((page) => status(page, "is free")));
  const [hers, his] = await Promise.all([pixelOf(ada, 132, 132), pixelOf(bo, 132, 148)]);
  await Promise.all([ada.mouse.click(hers.x, hers.y), bo.touchscreen.tap(his.x, his.y)]);
  await Promise.all([status(ada, "Site 264 is free"), status(bo, "Site 265 is free")]);
  await confirmation(ada, "Plant").press("Enter");
  await status(ada, "Your sigil on site 264");
  await confirmation(bo, "Plant").press("Enter");
  await shows(figure(ada, "Claim weight"), "1 / 2");

  async function ram(): Promise<void> {
    await board(ada).press("2");
    await status(ada, "Breaks 1 of your rivals’ sigils.");
    await confirmation(ada, "Fire").click();
    await button(ada, "Suggest a shot").waitFor();
  }

  await ram();
  await status(bo, "it cracks at the next bell");
  // A replay repaints the board 90 times, so he watches only the start of one.
  await bo.emulateMedia({ reducedMotion: "no-preference" });
  await Promise.all([ring(1), bo.getByText(/^Bell 1 · generation \d+$/).waitFor()]);
  await bo.emulateMedia({ reducedMotion: "reduce" });
  await button(bo, "Cracked sigils to repair: 1").tap();
  await confirmation(bo, "Repair0.0002 ETH").tap();
  await status(bo, "It failed the last bell");
  await choose(ada, "News");
  await ada.getByText("repaired a sigil").waitFor();
  await ram();
  await status(bo, "it falls at the next bell");
  await ring(83);

  await ada.getByRole("heading", { name: "Settled: you are number 1" }).waitFor();
  await bo.getByRole("heading", { name: "Settled: you are number 2" }).waitFor();
  const rows = (page: Page) => page.locator(".season-standings tbody tr").allTextContents();
  assert.deepEqual(await rows(ada), await rows(bo));
  assert.match((await rows(bo))[1] ?? "", /^2 .Bo.0\.5−0\.00\d+ ETH$/);
  await assertAmountsArePlayMoney(ada);

  const balance = await figure(bo, "Balance").innerText();
  assert.notEqual(balance, "0.1 ETH");
  await button(ada, "Play the next season").click();
  await bo.getByRole("link", { name: "To the next season" }).click();
  await button(ada, "Call it off").click();
  await status(bo, "called this season off");
  await button(bo, "Play the next season").click();
  await button(bo, "Start now").click();
  await bo.getByRole("heading", { name: "Fast season 3" }).waitFor();
  await shows(figure(bo, "Balance"), balance);
  await bo.getByRole("button", { name: "Menu Critters" }).waitFor();

  await ada.goBack();
  await ada.getByRole("link", { name: "To the next season" }).click();
  await ada.waitForURL(bo.url());
});
