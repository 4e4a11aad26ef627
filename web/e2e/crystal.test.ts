import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { CUBIC, cellOf } from "../src/board/lattice/fixtures";
import { bodyOf, homePose } from "../src/board/lattice/solid/body";
import { cameraFor, spotOf } from "../src/board/solid/camera";
import { audit } from "./audit";
import { button, choose, DESKTOP, PHONE, point, site, WITHOUT_WEBGL } from "./harness";

const { visit } = await site();

/** Where on the page the home view shows a point of the cubic lattice. */
async function placeOf(page: Page, name: string): Promise<[number, number]> {
  const box = await page.locator(".solid-board canvas").boundingBox();
  const body = bodyOf(CUBIC);
  const centre = body.centres[cellOf(CUBIC, name)];
  assert.ok(box && centre);
  const { x, y } = spotOf(cameraFor(body, homePose(2), box), centre);
  return [box.x + ((1 + x) / 2) * box.width, box.y + ((1 - y) / 2) * box.height];
}

function says(page: Page, name: string | RegExp): Promise<void> {
  return page.getByRole("gridcell", { name, exact: true }).waitFor();
}

async function press(page: Page, keys: string): Promise<void> {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

test("a lattice is played by pointer in 3D, with the layers in step", async (t) => {
  const page = await visit(t, "/en/go?surface=cubic&size=5&mode=friend", DESKTOP);
  await page.mouse.move(...(await placeOf(page, "2,2,2")));
  await page.locator(".layer-board .neighbour").nth(3).waitFor();

  await page.mouse.click(...(await placeOf(page, "0,0,4")));
  await says(page, /^0,0,4, Black.*, 3 liberties$/);
  assert.equal(await page.getByRole("slider", { name: "Layer" }).inputValue(), "4");

  await button(page, "Slice: pick in this layer only").click();
  await page.getByRole("application").focus();
  await press(page, "PageDown PageDown PageDown");
  await page.locator(".layer-name", { hasText: "z = 1" }).waitFor();
  await page.mouse.click(...(await placeOf(page, "4,4,4")));
  await page.mouse.click(...(await placeOf(page, "2,3,1")));
  await says(page, /^2,3,1, White.*, 6 liberties$/);
  assert.equal(await page.locator(".moves li").count(), 2);
});

test("without WebGL the layers are played by keyboard and by finger", async (t) => {
  const page = await visit(t, "/en/go?surface=diamond&size=2&mode=friend", { ...PHONE, script: WITHOUT_WEBGL });
  await choose(page, "3D");
  await page.getByText("The 3D view could not start").waitFor();

  await page.getByRole("grid").focus();
  await press(page, "Enter");
  await says(page, /^4,4,4, Black.*, 4 liberties$/);
  await press(page, "ArrowUp Enter");
  await says(page, /^2,6,4, White/);
  await press(page, "ArrowDown PageUp Enter");
  await says(page, /^5,5,5, Black.*, chain of 2, 6 liberties$/);
  await press(page, "ArrowLeft Enter");
  await says(page, /^1,5,5, White/);
  await page.getByRole("textbox").first().fill("8,4,4");
  await page.keyboard.press("Enter");
  await says(page, /^8,4,4, Black/);

  await choose(page, "x");
  await button(page, "Layer x = 2").tap();
  await point(page, "2,2,4").tap();
  await button(page, "Play 2,2,4").tap();
  await says(page, /^2,2,4, White/);
  assert.deepEqual(await audit(page), []);
});
