import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Locator, Page } from "playwright-core";
import { audit, englishLeftIn } from "./audit";
import { button, choose, importFile, NETBOOK, PHONE, site } from "./harness";

const { visit } = await site();

/** Names that Chinese writes in Latin letters, and the operators of formulas. A fingerprint is hexadecimal. */
const NOT_ENGLISH = /^(RLE|ETH|TAUFA|min|max|log|[a-f]+)$/;

async function chineseFitsAPhone(page: Page): Promise<void> {
  assert.deepEqual(
    (await englishLeftIn(page)).filter((word) => !NOT_ENGLISH.test(word)),
    [],
  );
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
}

async function switchLanguage(page: Page, locale: string): Promise<void> {
  await page.locator(".language select").selectOption(locale);
  await page.locator(`html[lang=${locale}]`).waitFor();
}

function population(page: Page, cells: number): Promise<void> {
  return page.locator(".sandbox-counts dd", { hasText: new RegExp(`^${cells}$`) }).waitFor();
}

function reached(page: Page, generation: number): Promise<unknown> {
  return page.waitForFunction(
    (n) => document.querySelector<HTMLInputElement>(".sandbox-time .field")?.valueAsNumber === n,
    generation,
  );
}

async function scrub(page: Page, generation: number): Promise<void> {
  await page.getByRole("slider", { name: "Generation" }).fill(String(generation));
  await reached(page, generation);
}

async function exportedRle(page: Page): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Export RLE").click()]);
  return readFileSync(await file.path(), "utf8");
}

const cellsIn = (rle: string) => rle.trim().split("\n").at(-1);

/** The middle of a cell on the screen, while the whole of a square board shows. */
async function pixelOf(page: Page, side: number, y: number, x: number): Promise<[number, number]> {
  const box = await page.getByRole("application").boundingBox();
  assert.ok(box);
  const scale = Math.min(box.width, box.height) / side;
  return [box.x + box.width / 2 + (x + 0.5 - side / 2) * scale, box.y + box.height / 2 + (y + 0.5 - side / 2) * scale];
}

test("the sandbox draws, stamps, runs both ways, and keeps its board", async (t) => {
  const page = await visit(t, "/en/critters", NETBOOK);
  await population(page, 36);
  await importFile(page, "empty.rle", "x = 0, y = 0, rule = Critters:T16,16\n!");
  await population(page, 0);

  await page.mouse.move(...(await pixelOf(page, 16, 2, 3)));
  await page.mouse.down();
  await page.mouse.move(...(await pixelOf(page, 16, 2, 9)), { steps: 2 });
  await page.mouse.up();
  await population(page, 7);
  assert.equal(cellsIn(await exportedRle(page)), "2$3b7o!");
  await page.keyboard.press("Control+z");
  await population(page, 0);

  await choose(page, "Glider");
  await page.mouse.click(...(await pixelOf(page, 16, 9, 6)));
  await population(page, 4);
  await scrub(page, 8);
  assert.equal(cellsIn(await exportedRle(page)), "5$6b2o$5bo2bo!");
  await scrub(page, -4);
  assert.equal(cellsIn(await exportedRle(page)), "11$6b2o$5bo2bo!");

  await button(page, "Run backward").click();
  await page.waitForFunction(
    () => Number(document.querySelector<HTMLInputElement>(".sandbox-time .field")?.value) < -5,
  );
  await button(page, "Pause").click();
  await scrub(page, 3);
  const rle = await exportedRle(page);
  await page.waitForFunction((text) => localStorage.getItem("tabletope/v1/critters/sandbox") === text, rle);
  await page.reload();
  await reached(page, 3);
  await scrub(page, 8);
  assert.equal(cellsIn(await exportedRle(page)), "5$6b2o$5bo2bo!");
});

test("on a phone the sandbox refuses a bad file, rewinds a frame, and works by keyboard", async (t) => {
  const page = await visit(t, "/en/critters", PHONE);
  await population(page, 36);
  for (const [rle, cause] of [
    ["x = 4096, y = 2\no!", "stops at 2,048 cells a side"],
    ["x = 3, y = 1, rule = B3/S23\n3o!", "not a reversible rule"],
  ] as const) {
    await importFile(page, "bad.rle", rle);
    await page.getByRole("alert").getByText(cause).waitFor();
  }
  await population(page, 36);

  await importFile(
    page,
    "notepad.rle",
    Buffer.from("\uFEFFA glider\r\nx=16,y=16,rule=critters:t16,16\r\n5$6B2O$5BO2BO!", "utf16le"),
  );
  await population(page, 4);
  await choose(page, "Frame");
  await page.getByText("rewinds only to your last change").waitFor();
  await scrub(page, 40);
  await population(page, 0);
  await scrub(page, 0);
  await population(page, 4);

  for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await page.getByRole("application").press(key);
  await page.getByText("Row 9, column 8. Live.").waitFor();
  assert.deepEqual(await audit(page), []);
  await switchLanguage(page, "zh-Hant");
  await chineseFitsAPhone(page);
});

async function figure(page: Page, number: number): Promise<Locator> {
  const element = page.locator(`#figure-${number} > div`);
  await element.evaluate((div) => div.scrollIntoView());
  await element.locator("> *").first().waitFor();
  return element;
}

test("each figure of the mathematics page loads in its turn, and answers to its controls", async (t) => {
  const page = await visit(t, "/en/critters/maths", PHONE);
  await page.locator("mfrac").first().waitFor();
  assert.equal(page.workers().length, 0);

  let shown = await figure(page, 1);
  const says = (words: string | RegExp) => shown.getByText(words).first().waitFor();
  const slide = (name: string, value: number) => shown.getByRole("slider", { name }).fill(String(value));
  const pick = (name: string) => shown.getByRole("radio", { name, exact: true }).click();
  const pictures = () =>
    shown.locator("canvas").evaluateAll((all: HTMLCanvasElement[]) => new Set(all.map((c) => c.toDataURL())).size);

  assert.equal(await pictures(), 1);
  await slide("Generation", 1);
  await says("The complement of raw");
  assert.equal(await pictures(), 2);

  shown = await figure(page, 2);
  await pick("Odd");
  await shown.getByRole("img", { name: "Block 1 becomes block 8" }).waitFor();

  shown = await figure(page, 3);
  await pick("Block 2");
  await shown.getByRole("img", { name: "2 → 13 → 4 → 11 → 2" }).waitFor();

  shown = await figure(page, 4);
  for (const [flips, verdict] of [
    [false, "cell for cell"],
    [true, "another past"],
  ] as const) {
    await slide("Generation", 240);
    await says("Not the first picture");
    if (flips) {
      const before = await shown.locator("dd").first().innerText();
      await shown.getByRole("button", { name: "Flip one cell" }).click();
      await shown.getByText(before, { exact: true }).first().waitFor({ state: "detached" });
    }
    await slide("Generation", 0);
    await says(verdict);
  }

  shown = await figure(page, 5);
  await says("Period 4, in place");

  shown = await figure(page, 6);
  assert.equal(await shown.getByText("2 cells in 4 ticks").count(), 8);
  await pick("Down");
  await says("Period 8, in place");

  shown = await figure(page, 7);
  await says("Whole again after 28");
  await slide("Aim", 4);
  await says("Whole throughout");

  shown = await figure(page, 8);
  await says("One look at the end would have failed it");
  await pick("Any disturbance");
  await slide("Lasts", 33);
  await says("It fails");

  shown = await figure(page, 9);
  await says("tending to 0.0135 play ETH");
  await slide("Sales an hour", 39);
  await says("without limit");

  shown = await figure(page, 10);
  await says("82.8% back");
  await pick("Nobody");
  await says("78.3% back");

  shown = await figure(page, 11);
  await shown.locator("svg rect").nth(2).waitFor();
  const [free = 0, , costly = 0] = (await shown.locator("text.strong").allTextContents()).map(Number);
  assert.ok(free > 50 && costly < free, `${free}% lose without fees, and ${costly}% with the highest`);

  shown = await figure(page, 12);
  await slide("Net selling", 7e8);
  await says("Rams at the next bell: 3");

  assert.deepEqual(await audit(page), []);
  await switchLanguage(page, "zh-Hans");
  await chineseFitsAPhone(page);
});
