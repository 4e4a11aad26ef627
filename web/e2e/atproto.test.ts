import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { absent, newPlayer, PDS, scoresOf, startNetwork } from "./atproto-network";
import { audit } from "./audit";
import { button, LAN_NAME, site, status } from "./harness";
import { startServer } from "./server";
import { NOON, playRun, WATCH_WORKER } from "./tessera-ticks";

/** That day's first blossom is two cells east and one north, and three left turns bite. */
async function playDaily(page: Page): Promise<void> {
  await page.goto("/en/tessera");
  await playRun(page, "FFLLL");
}

test("a player signs in and posts a run, which any server can find", { skip: absent }, async (t) => {
  const player = await newPlayer();
  const flags = await startNetwork(player);
  const { visit, server } = await site(flags);
  const expectedErrors = new RegExp(`^${PDS}/|status of 404`);
  const page = await visit(t, "/en/tessera/scores?source=network", {
    script: WATCH_WORKER,
    expectedErrors,
  });
  const field = page.getByRole("combobox", { name: /handle/ });
  await field.fill("nobody.test");
  await field.press("Enter");
  await page.getByRole("alert").filter({ hasText: "No account has that handle" }).waitFor();

  await page.clock.install({ time: NOON });
  await playDaily(page);
  await button(page, "Post to the network").click();
  await field.waitFor();
  await page.keyboard.type("ada");
  await page.getByRole("option", { name: `${player.handle} <b>Ada</b>` }).waitFor();
  await page.keyboard.press("ArrowUp");
  await page.getByRole("option", { name: player.handle, selected: true }).waitFor();
  assert.deepEqual(await audit(page), []);
  await page.keyboard.press("Enter");
  assert.equal(await field.inputValue(), player.handle);
  await page.keyboard.press("Enter");

  await page.locator("input[name=password]").fill(player.password);
  await page.keyboard.press("Enter");
  await button(page, "Authorize").click();

  await status(page, "Your score is posted");
  const row = page.locator("tr[aria-current]", { hasText: player.handle });
  await row.locator(".verified").waitFor();
  assert.equal(await row.locator(".value").textContent(), "5");
  assert.deepEqual(await audit(page), []);
  const records = await scoresOf(player);
  assert.deepEqual(records.map(({ uri }) => uri.split("/").at(-1)).sort(), [
    "tabletope-tessera-daily-v1-2026-10-16-2229105324272358-5-5",
    "tabletope-tessera-len-daily-v1-2026-10-16-2229105324272358-5-5",
  ]);

  await playDaily(page);
  await button(page, "Post to the network").click();
  await status(page, `Posted as @${player.handle}`);
  assert.deepEqual(await scoresOf(player), records);

  await page.getByRole("link", { name: "See the network’s board" }).click();
  await button(page, "Sign out").click();
  await field.waitFor();

  const other = await startServer(flags);
  t.after(other.stop);
  const rebuilt = async () => {
    const table = await fetch(`${other.url}/api/v1/scores?source=network&day=2026-10-16`);
    return (await table.text()).includes(player.handle);
  };
  for (let tries = 0; !(await rebuilt()); tries++) {
    assert.ok(tries < 600, "the other server did not find the score");
    await new Promise((resolve) => setTimeout(resolve, 100));
  }

  const onLan = await visit(t, "/en/tessera/scores?source=network", {
    baseURL: server.url.replace("127.0.0.1", LAN_NAME),
  });
  await onLan.getByText("You cannot sign in at this address").waitFor();
});
