import assert from "node:assert/strict";
import { test } from "node:test";
import { audit, englishLeftIn } from "./audit";
import { button, choose, PHONE, site } from "./harness";

const { visit } = await site();

test("the lab judges what it draws, follows a cell, and counts pinches", async (t) => {
  const page = await visit(t, "/en/tessera/lab", PHONE);
  const law = (name: string, measure: string | RegExp) => page.locator(`[data-law=${name}] small`).getByText(measure);
  const redPixels = () =>
    page.locator(".lab canvas").evaluate((canvas: HTMLCanvasElement) => {
      const { data = [] } = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height) ?? {};
      return [...data].filter((red, i) => i % 4 === 0 && red > 230 && (data[i + 1] ?? 0) < 90).length;
    });

  await choose(page, "Breathe");
  await page.getByRole("slider").fill("7");
  await law("euler", "240 − 360 + 120 = 0").waitFor();
  assert.equal(await page.locator("[data-holds=true]").count(), 8);
  assert.equal(await redPixels(), 0);

  // The board is 12 cells wide with a rim of ¾, and y runs up.
  const { width = 0, height = 0 } = (await page.locator(".lab canvas").boundingBox()) ?? {};
  const cell = width / 13.5;
  await page.locator(".lab canvas").tap({ position: { x: 1.25 * cell, y: height - 1.25 * cell } });
  await page.getByText("(0, 9) (1, 9) (1, 0) (0, 1) (11, 1) (11, 0)").waitFor();

  await choose(page, "Tangle");
  await law("simple", "Tangled cells: 120").waitFor();
  assert.ok((await redPixels()) > 1000);
  assert.deepEqual(await audit(page), []);

  await page.getByRole("slider").fill("5.9");
  await button(page, "Play").click();
  await law("changes", "Joins: 120 · Pinches: 120").waitFor();
  await button(page, "Pause").click();
  assert.equal(await page.locator("[data-law=changes]").getAttribute("data-holds"), "true");

  await page.goto("/zh-Hant/tessera/lab");
  await law("total", "120.000").waitFor();
  assert.deepEqual(await englishLeftIn(page), []);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});
