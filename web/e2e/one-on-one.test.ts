import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import type { Locator, Page } from "playwright-core";
import { audit } from "./audit";
import { button, choose, PHONE, site, status } from "./harness";
import { join, openTable } from "./tables";

const { visit } = await site(["--reconnect-grace", "200ms", "--request-presence", "200ms"]);

const LOBBY = "/en/lobby?game=minpentai";

/** Cyan's page and Amber's. The guest is on a phone. */
async function begin(t: TestContext, host: Page): Promise<[Page, Page]> {
  await host.getByRole("combobox", { name: "Rule" }).selectOption("cost3");
  const guest = await visit(t, await openTable(host, "Ada"), PHONE);
  await join(guest, "Bo");
  await Promise.all([host, guest].map((page) => status(page, "Turn 1 of 8")));
  const first = await host.locator(".players li").first().textContent();
  return first?.includes("Cyan · you") ? [host, guest] : [guest, host];
}

function square(page: Page, at: string): Locator {
  return page.locator(`[data-square="${at}"]`);
}

function towerAt(page: Page, at: string): Locator {
  return page.getByRole("gridcell", { name: new RegExp(`^${at}, .*tower`) });
}

async function build(page: Page, at: string): Promise<void> {
  await square(page, at).click();
  await page.getByText("Points: 4").waitFor();
}

test("two people play in the fog, and the end shows everything", async (t) => {
  const [cyan, amber] = await begin(t, await visit(t, LOBBY));
  const watcher = await visit(t, cyan.url());
  await status(watcher, "Both are choosing");
  await build(cyan, "3,4");
  await button(cyan, "Go").click();
  await status(cyan, "Waiting for");
  await status(amber, "is ready");
  for (const page of [cyan, amber]) assert.deepEqual(await audit(page), []);

  await build(amber, "11,5");
  await button(amber, "Go").click();
  await Promise.all([cyan, amber, watcher].map((page) => status(page, "Turn 2 of 8")));
  const newTowers = (page: Page) => Promise.all(["3,4", "11,5"].map((at) => towerAt(page, at).count()));
  assert.deepEqual(await Promise.all([cyan, amber, watcher].map(newTowers)), [
    [1, 0],
    [0, 1],
    [0, 0],
  ]);

  await button(amber, "Resign").click();
  await button(amber, "Yes, resign").click();
  await status(cyan, "You win");
  await Promise.all([towerAt(cyan, "11,5"), towerAt(amber, "3,4"), towerAt(watcher, "3,4")].map((it) => it.waitFor()));

  await watcher.getByRole("link", { name: "Watch it again" }).click();
  await watcher.getByRole("radio", { name: "Whole" }).waitFor();

  await button(cyan, "Rematch").click();
  await button(amber, "Play again").click();
  await status(cyan, "Turn 1 of 8");
  await cyan.locator(".players li", { hasText: "Amber · you" }).waitFor();
  assert.equal(await towerAt(cyan, "3,4").count(), 0);
});

test("a draft is kept by the server, and a private table may be patient", async (t) => {
  const host = await visit(t, LOBBY);
  await choose(host, "Private");
  await host.getByLabel("Then forfeit after").selectOption("3600000");
  const [cyan, amber] = await begin(t, host);
  const room = cyan.url();
  await build(cyan, "3,4");
  await cyan.waitForFunction(() => sessionStorage.getItem("tabletope/v1/outbox")?.includes("draft") !== true);

  await cyan.goto("about:blank");
  await status(amber, /is away.*Cancelled in 1:00:\d\d/);
  await cyan.goto(room);
  await cyan.getByText("Points: 4").waitFor();
  await towerAt(cyan, "3,4").waitFor();
  await status(amber, "Both are choosing");
});
