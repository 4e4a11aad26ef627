import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { Page } from "playwright-core";
import { LESSONS, PUZZLES } from "../src/games/minpentai/learn/lessons";
import book from "../src/games/minpentai/rules/rules.json";
import { audit, englishLeftIn } from "./audit";
import { button, choose, PHONE, site, status } from "./harness";
import { hoard, link, PRACTICE, recordOf, saved, square } from "./minpentai-moves";

const { visit } = await site();

/** Cyan shoots down both of Amber's towers in the third turn, from beyond the rocks. */
const WIPE = recordOf({ rule: "cost3" }, ["T4,1 T4,8", "-", "T7,1 T7,8", "-", "G10,2:E G10,7:E", "-"]);

/** From the heading that a glider is placed with. A turn is one notch clockwise. */
const AIM_KEYS: Record<string, string[]> = { S: ["Shift+ArrowDown"], NE: ["Shift+ArrowUp", "r"] };

function replayPath(record: object): string {
  return `minpentai/replay?match=${deflateRawSync(JSON.stringify(record)).toString("base64url")}`;
}

/** Waits until a square reads as given. */
function reads(page: Page, label: string): Promise<void> {
  return page.locator(`[role=gridcell][aria-label="${label}"]`).waitFor();
}

async function centreOf(page: Page, at: string): Promise<{ x: number; y: number }> {
  const box = await square(page, at).boundingBox();
  assert.ok(box);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

async function press(page: Page, keys: string): Promise<void> {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/** Goes to a page without loading the rules again. */
async function goTo(page: Page, url: string, ready: string): Promise<void> {
  await page.evaluate((to) => {
    history.pushState(null, "", to);
    dispatchEvent(new PopStateEvent("popstate"));
  }, url);
  await page.locator(ready).first().waitFor();
}

function alert(page: Page, text: string): Promise<void> {
  return page.getByRole("alert").filter({ hasText: text }).waitFor();
}

test("a newcomer is told the rule and to build, and plays a whole practice match in the fog", async (t) => {
  const page = await visit(t, "/en/minpentai");
  await link(page, "Practice").click();
  await alert(page, "This match’s rule");
  await alert(page, "Build a tower first");
  await reads(page, "13,2, Amber tower last seen at step 0, in the dark");
  await hoard(page);
  await status(page, "You win");
  assert.equal(await page.getByRole("gridcell", { name: /in the dark/ }).count(), 0);
  await link(page, "Watch it again").click();
  await button(page, "Play from here").waitFor();
});

test("dragging aims a glider, refusals are explained, and a draft and a match survive a reload", async (t) => {
  const page = await visit(t, "/en/minpentai/practice", { script: saved({ rule: "diag", build: "one" }) });
  await square(page, "4,2").hover();
  await page.mouse.down();
  await square(page, "6,0").hover();
  await page.locator(".mp-course").waitFor({ state: "attached" }); // the path shows before the glider is let go
  await page.mouse.up();
  await reads(page, "4,2, new Cyan glider heading up and right, will hit 13,7");

  await square(page, "5,0").click();
  await alert(page, "That square is in the dark");
  await square(page, "1,2").click();
  await alert(page, "That square is taken");
  await square(page, "0,0").click();
  await choose(page, "Square, costs 1");
  await square(page, "0,1").click();
  await alert(page, "Not enough points");
  await square(page, "4,2").click();
  await choose(page, "Tower, costs 4");
  await square(page, "0,1").click();
  await alert(page, "Balanced allows one new tower");

  await page.reload();
  await reads(page, "0,0, new Cyan tower");
  await button(page, "Go").click();
  await status(page, "Turn 2 of 8");
  await page.reload();
  await status(page, "Turn 2 of 8");
  await reads(page, "0,0, Cyan tower");

  await choose(page, "Classic");
  await status(page, "Turn 1 of 8");
  await button(page, "Restore last game").click();
  await reads(page, "0,0, Cyan tower");
});

test("a turn is played by keyboard alone, and Amber can resign", async (t) => {
  const page = await visit(t, "/en/minpentai/practice", { script: saved({ rule: "cost3" }, 1) });
  await page.getByRole("grid").focus();
  await press(page, "ArrowLeft Shift+ArrowLeft");
  await reads(page, "12,2, new Amber glider heading left, will fly to 10,2");
  await press(page, "r ArrowDown s ArrowDown t Delete ArrowDown Enter");
  await reads(page, "12,5, new Amber tower");
  await button(page, "Take back").press("Enter");
  await page.getByRole("grid").press("Control+Enter");
  await status(page, "Turn 2 of 8");
  const { record } = await page.evaluate((key) => JSON.parse(localStorage.getItem(key) ?? ""), PRACTICE);
  assert.equal(record.actions[1], "G12,2:N S12,3");

  await button(page, "Resign").click();
  await button(page, "Yes, resign").click();
  await status(page, /You lose.*You resigned/);
});

test("on a phone the board stands upright on the first screen, and a finger aims", async (t) => {
  const page = await visit(t, "/en/minpentai/practice", { ...PHONE, script: saved({ rule: "cost3" }) });
  const [from, enemy] = [await centreOf(page, "3,0"), await centreOf(page, "13,0")];
  assert.ok(from.y - enemy.y > 10 * 26, "the opponent is above, and a square is at least 26 pixels");
  const pass = await button(page, "Pass").boundingBox();
  assert.ok(pass && pass.y + pass.height <= 640);

  const touch = await page.context().newCDPSession(page);
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
  for (const up of [20, 60]) {
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ ...from, y: from.y - up }] });
  }
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await reads(page, "3,0, new Cyan glider heading up, will fly to 14,0");
  assert.equal(await page.evaluate(() => scrollY), 0);
  await square(page, "2,5").tap();
  await button(page, "Turn the glider").tap();
  await reads(page, "3,0, new Cyan glider heading right, will fly to 3,7");
  await button(page, "Go").tap();
  await reads(page, "2,5, Cyan tower");
});

test("a run slides its gliders between squares, and can be skipped", async (t) => {
  const page = await visit(t, "/en/minpentai/practice", {
    reducedMotion: "no-preference",
    script: saved({ rule: "cost3" }),
  });
  await page.getByRole("grid").press("ArrowUp");
  await press(page, "Shift+ArrowRight");
  // Frames come only when the test gives them, however slow the machine.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await press(page, "Control+Enter");
  await status(page, "The gliders fly");
  await page.clock.runFor(800);
  const glider = await page.locator(".mp-gliders > g").getAttribute("transform");
  assert.match(glider ?? "", /^translate\((2\.[6-9]|3\.[0-4])\d* 1\.5\)/);
  await button(page, "Skip").dispatchEvent("click");
  await page.clock.resume();
  await status(page, "Turn 2 of 8");
});

test("among four, the others play to the end once the person has resigned", async (t) => {
  const page = await visit(t, "/en/minpentai/practice", { script: saved({ rule: "wrap" }) });
  await page.getByRole("combobox", { name: "Board" }).selectOption("four");
  await choose(page, "Lime");
  await reads(page, "8,19, Lime tower");
  await button(page, "Resign").click();
  await button(page, "Yes, resign").click();
  await status(page, /You lose|draw/);
  await page.getByText("Step 144 of 144").waitFor();
  await page.getByText("You: out of the match").waitFor();
});

test("a ladder win opens the next rung, is kept, and replays from its link for a stranger", async (t) => {
  const page = await visit(t, "/en/minpentai/ladder?rung=2");
  await link(page, "Play Rival").waitFor();
  assert.equal(await link(page, "Play Blocker").count(), 0);
  await link(page, "Play Rival").click();
  await hoard(page);
  const url = new URL(await page.getByRole("textbox", { name: "A link that replays your win" }).inputValue());
  const record = JSON.parse(inflateRawSync(Buffer.from(url.searchParams.get("match") ?? "", "base64url")).toString());
  assert.deepEqual(
    [record.game, url.pathname, url.searchParams.get("rung")],
    ["minpentai", "/en/minpentai/replay", "1"],
  );
  await link(page, "Next rung").click();
  await page.getByRole("heading", { name: "Rung 2 against Blocker" }).waitFor();

  await page.goto("/en/minpentai/ladder");
  await link(page, "Play Blocker").waitFor();
  assert.equal(await link(page, "Your Classic win").getAttribute("href"), url.pathname + url.search);

  const stranger = await visit(t, url.href);
  await stranger.getByRole("heading", { name: "Shared as a win over Rival" }).waitFor();
  await stranger.getByRole("slider").press("End");
  await status(stranger, "Cyan wins");
  await stranger.goto(url.pathname + url.search.slice(0, 40));
  await alert(stranger, "The link is damaged");
});

test("an imported record is watched through either seat's eyes, exported, and played on", async (t) => {
  const page = await visit(t, "/en/minpentai/replay");
  const open = (record: object) =>
    page
      .locator("[type=file]")
      .setInputFiles({ name: "a.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(record)) });
  await open(recordOf({}, ["-", "T1,1"]));
  await alert(page, "Move 2: That square is in the dark");
  await open({ ...recordOf({}), game: "gomoku" });
  await alert(page, "not a match of Minpentai");
  await open(WIPE);

  await page.getByRole("slider").press("End");
  await status(page, "Cyan wins");
  assert.equal(await button(page, "Play from here").getAttribute("aria-disabled"), "true");
  await page.getByRole("button", { name: /^Turn 2/ }).click();
  await reads(page, "7,1, Cyan tower");
  await choose(page, "Amber");
  await reads(page, "7,1, in the dark");

  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  assert.deepEqual(JSON.parse(readFileSync(await download.path(), "utf8")).actions, WIPE.actions);

  await button(page, "Play from here").click();
  await status(page, "Turn 2 of 8");
  await square(page, "12,4").click();
  await reads(page, "12,4, new Amber tower");
});

test("free play places for either side, steps, runs, goes back and is kept", async (t) => {
  const page = await visit(t, "/en/minpentai/free");
  await square(page, "10,2").click();
  await reads(page, "10,2, Cyan glider heading right, will hit 13,2");
  await page.getByRole("group", { name: "Side" }).getByRole("radio", { name: "Amber" }).click();
  await choose(page, "square");
  await square(page, "7,2").click();
  await alert(page, "That square is taken");
  await square(page, "12,2").click();
  await button(page, "Step").click();
  await status(page, "Step 1 of 96");
  await button(page, "Run").click();
  await status(page, "Step 12 of 96");
  await reads(page, "12,2, empty");
  await button(page, "Undo").click();
  await reads(page, "12,2, Amber square");
  await page.reload();
  await reads(page, "11,2, Cyan glider heading right, will hit 12,2");
});

/** Places a turn with the keys, which act on the square under the mouse, and commits it. */
async function playTurn(page: Page, turn: string): Promise<void> {
  for (const word of turn.split(" ")) {
    const [at = "", heading = "E"] = word.slice(1).split(":");
    await square(page, at).hover();
    await page.getByRole("grid").press(word.charAt(0).toLowerCase());
    for (const key of AIM_KEYS[heading] ?? []) await page.keyboard.press(key);
  }
  await page.keyboard.press("Control+Enter");
}

test("passing fails every lesson, its hint leads to a solution, and progress is kept", async (t) => {
  const page = await visit(t, "/en/minpentai");
  await link(page, "Learn").click();
  for (const [i, { name, exercises }] of PUZZLES.entries()) {
    await page.getByRole("heading", { name: `Lesson ${i + 1} of` }).waitFor();
    for (const { solution } of exercises) {
      await button(page, "Pass").click();
      await status(page, /Not this time.*You placed nothing/);
      await button(page, "Hint").click();
      await page.locator(".mp-highlight").first().waitFor();
      assert.equal(await page.locator(".mp-highlight").count(), solution.split(" ").length, name);
      await playTurn(page, solution);
      await page.locator(".mp-highlight").first().waitFor({ state: "detached" });
    }
    await status(page, "Well played");
    await page.getByRole("img", { name: "Done" }).nth(i).waitFor();
    await link(page, "Next lesson").click();
  }

  await page.getByRole("heading", { name: "A whole match" }).waitFor();
  await hoard(page, 0);
  await button(page, "Try again").click();
  await status(page, "Turn 1 of");
  await page.goto("/en/minpentai/learn");
  await hoard(page);
  await link(page, "Climb the ladder").waitFor();
  assert.equal(await page.getByRole("img", { name: "Done" }).count(), LESSONS.length);
});

test("a lesson explains a miss, and goes back only to the turn that failed", async (t) => {
  const page = await visit(t, "/en/minpentai/learn?lesson=build");
  await playTurn(page, "T0,2");
  await status(page, "still in the dark");
  await button(page, "Try again").click();
  await reads(page, "0,2, free to place on");
  await playTurn(page, "T4,2");
  await status(page, "Now fell it");
  await playTurn(page, "G4,5");
  await status(page, "Start beyond the rocks");
  assert.equal(await page.getByRole("img", { name: "Done" }).count(), 0);
  await button(page, "Try again").click();
  await status(page, "Now fell it");
  await playTurn(page, "G6,5");
  await status(page, "Well played");
});

test("the rules page marks every rule of rules.json, and draws its examples", async (t) => {
  const page = await visit(t, "/en/minpentai/rules");
  const rule = page.getByRole("listitem").filter({ hasText: "The board has edges and corners." });
  assert.match(await rule.innerText(), /From the novel\s+c4-b113\s+c7-b81\s+\w+/);
  assert.equal(await page.locator(".mp-source").count(), book.rules.length);
  for (const figure of await page.getByRole("figure").all()) await figure.locator(".mp-picture").waitFor();
  const url = await page.getByRole("link", { name: "rules.json" }).getAttribute("href");
  assert.deepEqual(await (await page.request.get(url ?? "")).json(), book);
});

test("on a phone the home page shows every game and online play at once, and the header fits", async (t) => {
  const page = await visit(t, "/en/", PHONE);
  for (const locale of ["en", "zh-Hans", "zh-Hant"]) {
    await goTo(page, `/${locale}/`, `[lang=${locale}] .home`);
    for (const to of ["gomoku?", "chess", "shogi", "minpentai", "tessera", "season", "lobby"]) {
      const box = await page.locator(`main a[href^="/${locale}/${to}"]`).first().boundingBox();
      assert.ok(box && box.y + box.height <= 640, `${to} in ${locale}`);
    }
    await goTo(page, `/${locale}/minpentai/ladder`, ".mp-ladder");
    assert.ok(await page.locator(".site-header nav").evaluate((nav) => nav.scrollWidth <= nav.clientWidth), locale);
  }
});

const PAGES = [
  ["minpentai/learn?lesson=count", ".mp-coach"],
  ["minpentai/rules", ".mp-example .mp-picture"],
  ["minpentai", ".mp-piece"],
  ["minpentai/practice", ".mp-announcement"],
  ["minpentai/ladder", ".mp-ladder"],
  ["minpentai/ladder?rung=1", ".mp-announcement"],
  ["minpentai/free", "[role=grid]"],
  ["minpentai/replay", ".mp-no-match h1"],
  [`${replayPath(WIPE)}&rung=1`, ".mp-turns"],
] as const;

for (const [locale, contrast] of [
  ["zh-Hans", "no-preference"],
  ["zh-Hant", "more"],
] as const) {
  test(`in ${locale} with contrast ${contrast}, every page fits a phone, holds no English and passes axe`, async (t) => {
    const page = await visit(t, `/${locale}/minpentai`, { ...PHONE, contrast });
    for (const [path, ready] of PAGES) {
      await goTo(page, `/${locale}/${path}`, ready);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, path);
      assert.deepEqual(await audit(page), [], path);
      // Names in code are the same in every language.
      await page.locator("code").evaluateAll((names) => {
        for (const name of names) name.remove();
      });
      assert.deepEqual(await englishLeftIn(page), [], path);
    }
  });
}
