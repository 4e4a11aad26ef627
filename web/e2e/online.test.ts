import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import jsQR from "jsqr";
import type { Page } from "playwright-core";
import { audit, englishLeftIn } from "./audit";
import { button, choose, moves, PHONE, point, site, status } from "./harness";
import { bySeat, join, openTable, playOnline } from "./tables";

const { visit } = await site(["--list-every", "100ms"]);

/** What a camera would read from the page's QR code. */
async function scan(page: Page): Promise<string | undefined> {
  const png = (await page.locator(".qr-code").screenshot()).toString("latin1");
  // Bytes travel as text, since a list of numbers takes seconds.
  const { pixels, width, height } = await page.evaluate(async (png) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(png, (char) => char.charCodeAt(0))]));
    const [width, height] = [image.width, image.height];
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context?.drawImage(image, 0, 0);
    return { pixels: context?.getImageData(0, 0, width, height).data.join(), width, height };
  }, png);
  return jsQR(Uint8ClampedArray.from(pixels?.split(",") ?? [], Number), width, height)?.data;
}

test("two browsers play a whole game across a seam, while a third watches", async (t) => {
  const ada = await visit(t, "/en/lobby");
  const bo = await visit(t, "/zh-Hant/lobby");
  await choose(ada, "9×9");
  await choose(ada, "15+10");
  await openTable(ada, "Ada");
  await bo.getByRole("link", { name: /Ada.*克萊因瓶.*9×9.*15\+10/ }).click();
  await join(bo, "小波");
  const seats = await bySeat(ada, bo);
  await playOnline(seats, "h2 e5 i3 f5");

  const watcher = await visit(t, "/en/lobby");
  await watcher.getByRole("link", { name: /Ada.*Watch/ }).click();
  assert.equal(await moves(watcher, 4), "h2 e5 i3 f5");
  await point(watcher, "a1").click();
  await point(seats[1], "a2").click();
  await playOnline(seats, "a6 e4 b5 e6 c4", 4);
  await status(watcher, "Black wins with five in a row");
  assert.equal(await moves(watcher, 9), "h2 e5 i3 f5 a6 e4 b5 e6 c4");
  await watcher.keyboard.press("w");
  await watcher.getByText("leaves on the right at row 3, returns on the left at row 6, mirrored").waitFor();
  assert.match((await ada.locator(".players .countdown").first().textContent()) ?? "", /^1[45]:\d\d$/);

  const [download] = await Promise.all([ada.waitForEvent("download"), ada.getByText("Download the record").click()]);
  const record = JSON.parse(readFileSync(await download.path(), "utf8"));
  assert.deepEqual([record.options, record.actions.length], [{ size: 9, surface: "klein" }, 9]);
  const replay = await ada.getByLabel("Replay link").inputValue();

  await button(ada, "Rematch").click();
  await button(bo, "同意再來").click();
  await moves(ada, 0);
  assert.equal((await bySeat(ada, bo))[0], seats[1], "a rematch swaps the colours");
  await watcher.goto(replay);
  await status(watcher, "Black wins with five in a row");
});

test("undo and a draw need consent, and resigning needs a second press", async (t) => {
  const ada = await visit(t, "/en/lobby");
  await choose(ada, "9×9");
  const bo = await visit(t, await openTable(ada, "Ada"));
  await join(bo, "Bo");
  const [black, white] = await bySeat(ada, bo);
  await playOnline([black, white], "h8 h9 i8");

  await button(white, "Undo").click();
  await button(black, "Decline").click();
  await button(white, "Undo").click();
  assert.equal(await moves(black, 3), "h8 h9 i8");
  await button(black, "Allow the undo").click();
  assert.equal(await moves(white, 1), "h8");

  await button(black, "Draw").click();
  await status(white, "offers a draw");
  await button(white, "Accept the draw").click();
  await button(black, "Rematch").click();
  await button(white, "Play again").click();
  await button(black, "Resign").click();
  await button(black, "Yes, resign").click();
  await status(white, "You win");

  await white.getByRole("link", { name: "Lobby" }).click();
  const history = white.getByRole("region", { name: "Your recent games" });
  await history.getByText("Drawn").waitFor();
  assert.deepEqual(await history.locator(".match-state").allTextContents(), ["Won", "Drawn"]);
});

test("a private table is reached by its QR code, and only Join takes the seat", async (t) => {
  const name = `<img src=x onerror="alert(1)">`;
  const ada = await visit(t, "/en/lobby", { deviceScaleFactor: 2, painted: true });
  await choose(ada, "9×9");
  await choose(ada, "Private");
  const link = await openTable(ada, name);
  assert.match(link, /\/room\/[0-9a-f]{32}$/);
  assert.equal(await scan(ada), link);

  const onlooker = await visit(t, "/en/lobby");
  await onlooker.getByText("Loading…").first().waitFor({ state: "detached" });
  assert.equal(await onlooker.getByText(name).count(), 0);
  await onlooker.goto(link);
  await onlooker.getByRole("heading", { name: "invites you" }).waitFor();
  assert.ok((await onlooker.getByRole("heading").textContent())?.includes(name));

  const bo = await visit(t, link, { expectedErrors: /status of 400/ });
  await join(bo, "   ");
  await bo.getByText("Please give a name").waitFor();
  await join(bo, "Bo");
  await playOnline(await bySeat(ada, bo), "h8");
  await status(onlooker, "This game is private");
});

test("a guest has one table at a time, and closing it frees them", async (t) => {
  const ada = await visit(t, "/en/lobby");
  // The table opens even if the lobby hears of it before the answer comes.
  await ada.route("**/api/v1/matches", async (route) => {
    const response = await route.fetch();
    await ada.getByRole("link", { name: "Return to it" }).waitFor();
    await route.fulfill({ response });
  });
  const link = await openTable(ada, "Ada");
  assert.match(link, /\/en\/room\//);
  const invited = await visit(t, link);
  await button(invited, "Join").waitFor();
  await ada.getByRole("link", { name: "Online" }).click();
  await ada.getByRole("link", { name: "Return to it" }).click();
  await button(ada, "Close table").click();
  await button(ada, "Open the table").waitFor();
  await status(invited, "This table was closed");
});

test("a room suits a phone, a Chinese reader and a screen reader", async (t) => {
  const ada = await visit(t, "/en/lobby");
  await choose(ada, "9×9");
  const link = await openTable(ada, "阿达");
  assert.deepEqual(await audit(ada), []);
  const bo = await visit(t, link.replace("/en/", "/zh-Hans/"), PHONE);
  async function inspect(ready: string): Promise<void> {
    await bo.locator(ready).waitFor();
    assert.deepEqual([await audit(bo), await englishLeftIn(bo)], [[], []]);
    assert.equal(await bo.evaluate(() => document.documentElement.scrollWidth), 360);
  }
  await inspect(".invitation form");
  await join(bo, "小波");
  await inspect("[role=grid]");
  const actions = await bo.locator(".play-actions").boundingBox();
  assert.ok(actions && actions.y + actions.height <= 640, "the board and its buttons fit the first screen");
});
