import assert from "node:assert/strict";
import { test } from "node:test";
import type { Locator, Page } from "playwright-core";
import { audit } from "./audit";
import { button, choose, moves, PHONE, play, point, site, status } from "./harness";
import { bySeat, join, openTable, playOnline } from "./tables";

const { visit } = await site();

function edge(page: Page, name: string): Locator {
  return page.locator(`[data-chart="${Number(name[0]) - 1}"][data-way="${2 * "nesw".indexOf(name.charAt(1))}"]`);
}

/** Drags between two places, each given as a part of an edge's width and height. */
async function drag(page: Page, ...ends: [name: string, x: number, y: number][]): Promise<void> {
  for (const [i, [name, x, y]] of ends.entries()) {
    const box = await edge(page, name).boundingBox();
    assert.ok(box);
    await page.mouse.move(box.x + x * box.width, box.y + y * box.height);
    await (i === 0 ? page.mouse.down() : page.mouse.up());
  }
}

function named(page: Page, name: string): Promise<void> {
  return page.getByRole("heading", { name, exact: true }).waitFor();
}

test("a board is drawn, named, and played on against the computer", async (t) => {
  const page = await visit(t, "/en/boards");
  await named(page, "Disc");
  await drag(page, ["1w", 0.5, 0.2], ["1w", 0.5, 0.8]);
  await drag(page, ["1e", 0.5, 0.8], ["1e", 0.5, 0.2]);
  await named(page, "Möbius strip");
  await drag(page, ["1n", 0.5, 0.5], ["1s", 0.5, 0.5]);
  await named(page, "Klein bottle");
  await button(page, "Flip arrow").click();
  await named(page, "Projective plane");
  assert.deepEqual(await page.locator(".gluing-card dt + dd").allInnerTexts(), [
    "No",
    "1",
    "None",
    "2\u00a0×\u00a0180°",
  ]);

  await button(page, "Add a chart").click();
  await status(page, "no seams lead from chart 1 to chart 2");
  await drag(page, ["2n", 0.5, 0.5], ["1n", 0.5, 0.5]);
  await status(page, "The top of chart 1 cannot be glued both to the bottom of chart 1 and to the top of chart 2");
  assert.deepEqual(await audit(page), []);

  await edge(page, "1n").focus();
  for (const key of ["Delete", "Enter", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await page.waitForURL(/surface=custom:1n-2n\.1ex1w&size=9$/);
  await page.keyboard.press("Control+z");
  await named(page, "Not a board yet");
  await button(page, "Redo").click();

  await page.getByRole("link", { name: "Computer" }).click();
  await point(page, "e14").click();
  assert.match(await moves(page, 2), /^e14 /);
  assert.deepEqual((await page.locator(".seam-tag").allTextContents()).sort(), ["A", "A", "B", "B"]);
  await choose(page, "Torus");
  await choose(page, "Custom board");
  await moves(page, 2);
});

test("a link is read as it was typed, and a wrong one says why", async (t) => {
  const page = await visit(t, "/en/gomoku?surface=Custom:+2W+x+1E&size=5&mode=friend");
  await page.waitForURL(/custom%3A1ex2w/);
  await play(page, "e5");
  // The mirror leads from the foot of the first chart to the top of the second.
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  assert.equal(await moves(page, 2), "e5 a6");

  await page.goto("/en/go?surface=custom:1e-1w.2n-1e");
  await page.getByText("An edge of the board is glued twice.").waitFor();
  await page.getByRole("link", { name: "Mend it" }).click();
  await status(page, "The right of chart 1 cannot be glued both");
  await page.getByLabel("Its name in records").fill("custom:1e-1w,2n-1n");
  await page.keyboard.press("Enter");
  await named(page, "Cylinder");
  await choose(page, "Go");
  await page.getByRole("link", { name: "Friend" }).click();
  await point(page, "A18").waitFor();

  await page.evaluate(() => {
    history.pushState(null, "", "/en/go?surface=doughnut");
    dispatchEvent(new PopStateEvent("popstate"));
  });
  await page.getByText("Go has no board called “doughnut”").waitFor();
});

test("a board made by touch is played on online", async (t) => {
  const host = await visit(t, "/en/boards?surface=custom:1.2&size=5", PHONE);
  await edge(host, "1e").tap();
  await edge(host, "2w").tap();
  await named(host, "Disc");
  await host.getByRole("link", { name: "Online" }).last().tap();
  const guest = await visit(t, new URL(await openTable(host, "Ana")).pathname);
  await guest
    .getByText(/Custom board/)
    .first()
    .waitFor();
  await join(guest, "Bo");
  await playOnline(await bySeat(host, guest), "e1 a10");
});

test("a tap magnifies small points round the finger, until its move is made", async (t) => {
  const page = await visit(t, "/en/gomoku?surface=custom:1ex1w&size=32&mode=friend", PHONE);
  const spacing = (wanted: string) =>
    page.waitForFunction(`document.querySelector("[role=gridcell]").getBoundingClientRect().width ${wanted}`);
  const box = await point(page, "c20").boundingBox();
  assert.ok(box);
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await page.touchscreen.tap(x, y);
  await spacing("> 33");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await page.touchscreen.tap(x + 34, y);
  await button(page, "Play d20").tap();
  assert.equal(await moves(page, 1), "d20");
  await spacing("< 12");
});
