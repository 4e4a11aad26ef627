import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import type { Page } from "playwright-core";
import { button, LAN_NAME, moves, point, site, status } from "./harness";
import { bySeat, join, openTable, playOnline } from "./tables";

const { visit, server } = await site(["--takeover", "2s", "--reconnect-grace", "500ms", "--request-presence", "500ms"]);

const expectedErrors = /WebSocket connection|status of 403/;

async function begin(t: TestContext, baseURL = server.url): Promise<[Page, Page]> {
  const ada = await visit(t, "/en/lobby", { baseURL, expectedErrors });
  const bo = await visit(t, await openTable(ada, "Ada"), { baseURL, expectedErrors });
  await join(bo, "Bo");
  return bySeat(ada, bo);
}

test("the computer takes an absent player's seat, and gives it back", async (t) => {
  const [black, white] = await begin(t);
  await playOnline([black, white], "h8");
  const room = white.url();
  await white.goto("about:blank");
  await black.locator(".players li", { hasText: "computer" }).waitFor();
  const played = await moves(black, 2);

  await white.goto(room);
  assert.equal(await moves(white, 2), played);
  await black.locator(".players li", { hasText: "computer" }).waitFor({ state: "detached" });
  await playOnline([black, white], "a1 b1", 2);
});

test("a player on another page is still at the table, and is called to it", async (t) => {
  const ada = await visit(t, "/en/lobby");
  const link = await openTable(ada, "Ada");
  await ada.getByRole("button", { name: "Games" }).click();
  await ada.getByRole("link", { name: "Gomoku" }).click();
  const reminder = ada.getByRole("complementary", { name: "Your table" });
  await reminder.getByText("Waiting for an opponent").waitFor();
  const bo = await visit(t, link);
  await join(bo, "Bo");
  await ada.waitForURL(link);
  await ada.locator(".players").waitFor();

  const [black, white] = await bySeat(ada, bo);
  await white.getByRole("link", { name: "Rules" }).click();
  await white.getByText("Your game goes on").waitFor();
  await point(black, "h8").click();
  await white.getByText("Your move").waitFor();
  await white.getByRole("link", { name: "To the table" }).click();
  await playOnline([black, white], "h9", 1);

  await button(white, "Resign").click();
  await button(white, "Yes, resign").click();
  await white.getByRole("link", { name: "Lobby" }).click();
  await button(black, "Rematch").click();
  await white.getByText("wants a rematch").waitFor();
});

test("a move made while the server is dead is played once, even after a reload", async (t) => {
  await server.crash();
  await server.revive(["--takeover", "10m"]);
  const [black, white] = await begin(t);
  await playOnline([black, white], "h8 h9");
  await server.crash();
  await status(black, "Reconnecting");
  await point(black, "i8").click();
  await black.locator(".flat-board .pending").first().waitFor();
  const room = black.url();
  await black.goto("about:blank");

  await server.revive(["--takeover", "10m"]);
  await black.goto(room);
  assert.equal(await moves(white, 3), "h8 h9 i8");
  await playOnline([black, white], "i9", 3);
});

test("a wrong origin names its fix, and the right one plays over plain HTTP", async (t) => {
  const origin = server.url.replace("127.0.0.1", LAN_NAME);
  const refused = await visit(t, "/en/lobby", { baseURL: origin, expectedErrors });
  await refused.getByText("start the server with it as --origin").waitFor();
  await refused.close();

  await server.crash();
  await server.revive(["--origin", origin]);
  const seats = await begin(t, origin);
  assert.equal(await seats[0].evaluate(() => isSecureContext), false);
  await playOnline(seats, "h8 h9");
});
