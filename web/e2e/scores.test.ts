import assert from "node:assert/strict";
import { test } from "node:test";
import { audit, englishLeftIn } from "./audit";
import { button, choose, PHONE, site, status } from "./harness";
import { playRun, WATCH_WORKER } from "./tessera-ticks";

const { visit } = await site();

/** On seed 1 these inputs eat once, grow to 6 and bite. */
const INPUTS = "LFFLFFFFFFFFLLL";
const SEED_ONE = "Math.random = () => 2 ** -32;";
const NAME = "<b>Ada</b>";

test("a run is submitted, stands on the leaderboard and opens as a replay", async (t) => {
  const script = SEED_ONE + WATCH_WORKER;
  const page = await visit(t, "/zh-Hans/tessera/scores", { ...PHONE, script });
  await page.getByText("还没有成绩").waitFor();
  assert.deepEqual(await englishLeftIn(page), []);
  assert.equal(await page.locator(".scores-source").count(), 0, "the network is switched off");

  await page.clock.install();
  await page.goto("/en/tessera");
  await choose(page, "Open play");
  await playRun(page, INPUTS);

  await page.getByLabel("Your name").pressSequentially(NAME);
  await button(page, "Add to the leaderboard").click();
  await status(page, /#1.*by score.*#1.*by length/);
  await page.getByRole("link", { name: "See the leaderboard" }).click();
  const row = page.locator("tr[aria-current]");
  await row.getByRole("img", { name: "Verified" }).waitFor();
  assert.deepEqual(await row.locator(".rank, bdi, .value").allTextContents(), ["1", NAME, "5"]);
  await choose(page, "Length");
  await row.locator(".value", { hasText: "6" }).waitFor();
  assert.deepEqual(await audit(page), []);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);

  await row.click();
  await page.locator(`[type=range][max="${INPUTS.length}"]`).waitFor();
  await page.getByText(NAME).waitFor();
});
