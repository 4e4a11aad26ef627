import assert from "node:assert/strict";
import { test } from "node:test";
import { button, choose, moves, play, point, site, status } from "./harness";
import { startServer } from "./server";

const { visit } = await site();

test("one tap from home starts a game, which the computer wins against aimless play", async (t) => {
  const page = await visit(t, "/en/");
  await page.getByRole("link", { name: "Play on a Klein bottle" }).click();
  for (let count = 0; ; count += 2) {
    await moves(page, count);
    await status(page, /Your move|wins/);
    if (await page.getByRole("status").getByText("wins").count()) break;
    await page
      .getByRole("gridcell", { name: /empty/ })
      .nth(count * 7)
      .click();
  }
  await status(page, "White wins with five in a row");
});

test("as White the computer opens, and undo takes back a whole round", async (t) => {
  const page = await visit(t, "/en/gomoku?surface=torus&size=9");
  await status(page, "Your move");
  await choose(page, "White");
  const opening = await moves(page, 1);
  await page.getByRole("gridcell", { name: /empty/ }).first().click();
  await moves(page, 3);
  await button(page, "Undo").click();
  assert.equal(await moves(page, 1), opening);
});

test("undo, restart and a change of board each cancel the search, in one worker", async (t) => {
  const page = await visit(t, "/en/gomoku?surface=torus&size=15");
  await choose(page, "Full strength");
  await play(page, "h8");
  await moves(page, 2);
  const workers = page.workers();

  for (const interrupt of ["button:has-text('Undo')", "button:has-text('New game')", "input[value=sphere]"]) {
    await status(page, "Your move");
    // Interrupting from within the page leaves the search no time to finish first, however slow the machine.
    const target = await page.locator(interrupt).elementHandle();
    await page.evaluate((element) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(".play-status.busy")) return;
        observer.disconnect();
        document.body.dataset.interrupted = "";
        (element as HTMLElement).click();
      });
      delete document.body.dataset.interrupted;
      observer.observe(document.body, { subtree: true, attributes: true });
    }, target);
    await point(page, "a1").click();
    await page.locator("body[data-interrupted]").waitFor();
    await moves(page, interrupt.includes("Undo") ? 2 : 0);
  }

  // A hint queues behind any search still running, so no stale reply can come after it.
  await status(page, "Your move");
  await button(page, "Hint").click();
  await status(page, "Hint: try");
  assert.equal(await moves(page, 0), "");
  assert.equal(workers.length, 1);
  assert.deepEqual(page.workers(), workers);
});

test("a hint finds the win across a seam", async (t) => {
  const page = await visit(t, "/en/gomoku?surface=mobius&size=9&mode=friend");
  await play(page, "g2 f2 h2 e5 i2 e7 a8 c4");
  await button(page, "Hint").click();
  await status(page, "Hint: try b8.");
  assert.equal(await point(page, "b8").getAttribute("aria-label"), "b8, empty, Hint");
});

test("a loaded game goes on without the server", async (t) => {
  const server = await startServer();
  t.after(server.stop);
  const page = await visit(t, "/en/gomoku?surface=klein&size=9", { baseURL: server.url });
  await status(page, "Your move");
  await page.locator(".why-button").waitFor({ state: "attached" }); // the last part of the page to load
  await page.waitForLoadState("networkidle");
  await server.stop();

  await play(page, "e5");
  await moves(page, 2);
  await choose(page, "Sphere");
  await moves(page, 0);
  await page.getByRole("combobox", { name: "Language" }).selectOption("zh-Hans");
  await status(page, "轮到你了");
});

test("if the rules fail to load, the page says so and can try again", async (t) => {
  const page = await visit(t, "/en/", { expectedErrors: /Failed to load/ });
  await page.context().route("**/*.wasm", (route) => route.abort());
  await page.getByRole("link", { name: "Play on a Klein bottle" }).click();
  await page.getByText("The rules could not be loaded").waitFor();
  await page.context().unrouteAll();
  await button(page, "Try again").click();
  await status(page, "Your move");
});
