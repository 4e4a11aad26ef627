import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import type { Page } from "playwright-core";
import puzzles from "../../internal/puzzle/bundled/puzzles.json";
import type { Place } from "../src/sound/music/playlist";
import { audit, englishLeftIn } from "./audit";
import { button, PHONE, point, site, status } from "./harness";
import { square } from "./minpentai-moves";
import { NOON, playRun, WATCH_WORKER } from "./tessera-ticks";

const { visit } = await site();

const PLACE = "tabletope/v1/music/place";
/** It has no board, and so needs no WebAssembly. */
const LIGHT_PAGE = "tessera/watch";
const WITHOUT_MUSIC = `if (location.host) localStorage["tabletope/v1/preference/music"] = "paused";`;

/** Listens to what the page sends to the loudspeaker, and notes the length of each effect, by which it is known. */
const EAR = `
  window.heard = { contexts: 0, effects: [], level: () => 0 };
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      heard.contexts++;
      const ear = new AnalyserNode(this);
      ear.connect(this.destination);
      Object.defineProperty(this, "destination", { value: ear });
      const samples = new Float32Array(ear.fftSize);
      heard.level = () => (ear.getFloatTimeDomainData(samples), Math.max(...samples));
    }
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...when) {
    if (when.length === 0) heard.effects.push(this.buffer.duration.toFixed(2));
    start.apply(this, when);
  };
  const ready = setInterval(() => {
    if (!document.querySelector(".sound button")) return;
    clearInterval(ready);
    requestAnimationFrame(() => setTimeout(() => console.info("control shown"), 100));
  }, 20);`;

const EFFECTS: Record<string, string> = {
  "0.21": "stone",
  "0.37": "crash",
  "1.54": "morsel",
  "0.22": "piece",
  "0.29": "capture",
  "1.73": "check",
  "2.10": "end",
};

declare const heard: { contexts: number; effects: string[]; level: () => number };

/** Any script that a test evaluates counts as a gesture, so none may run until the page has tried to autoplay. */
async function arrive(t: TestContext, path: string, script = "", options = {}): Promise<Page> {
  const page = await visit(t, "about:blank", { sound: true, script: EAR + script, ...options });
  const warnings: string[] = [];
  page.on("console", (message) => message.type() === "warning" && warnings.push(message.text()));
  await Promise.all([page.waitForEvent("console", (message) => message.text() === "control shown"), page.goto(path)]);
  assert.deepEqual(warnings, []);
  return page;
}

const audible = (page: Page) => page.waitForFunction(() => heard.level() > 0.002);
const silent = (page: Page) =>
  page.waitForFunction(() => !document.querySelector(".sound .playing") && heard.level() < 1e-5);
const effects = async (page: Page) =>
  (await page.evaluate(() => heard.effects.splice(0))).map((length) => EFFECTS[length] ?? length);
const contexts = (page: Page) => page.evaluate(() => heard.contexts);
const placeIn = (page: Page): Promise<Place> => page.evaluate((key) => JSON.parse(localStorage[key]), PLACE);

test("music waits for a gesture, and goes on across pages, languages, a reload, tabs and the end of a piece", async (t) => {
  const place = { round: ["lanterns/forZither", "homeward/forFlute"], seconds: 40 };
  const script = `if (location.host) localStorage["${PLACE}"] ??= '${JSON.stringify(place)}';`;
  const page = await arrive(t, `/en/${LIGHT_PAGE}`, script);
  assert.equal(await contexts(page), 0);
  assert.equal(await page.locator("#sound-panel").isVisible(), false);
  await page.getByRole("heading", { level: 1 }).click();
  await audible(page);

  await page.getByRole("banner").getByRole("link", { name: "About" }).click();
  await page.waitForURL("/en/about");
  await page.getByLabel("Language").selectOption("zh-Hant");
  await button(page, "音樂與音效").click();
  await page.getByText("長街燈影").waitFor();
  assert.equal(await page.getByRole("slider", { name: "音樂音量" }).inputValue(), "30");
  await page.waitForFunction((key) => JSON.parse(localStorage[key]).seconds > 40, PLACE);
  assert.equal(await contexts(page), 1);

  const { seconds } = await placeIn(page);
  await page.goto(`/en/${LIGHT_PAGE}`);
  await page.locator(".sound button").first().waitFor();
  await page.getByRole("heading", { level: 1 }).click();
  await audible(page);
  const resumed = await placeIn(page);
  assert.deepEqual(resumed.round, place.round);
  assert.ok(resumed.seconds >= seconds);

  const other = await page.context().newPage();
  await other.goto(`/en/${LIGHT_PAGE}`);
  await other.locator(".sound button").first().waitFor();
  await other.keyboard.press("x");
  await Promise.all([audible(other), silent(page)]);
  await button(page, "Music and sound").click();
  await button(page, "Pause the music").click();
  await silent(other);

  await other.evaluate(
    ([key = "", value]) => Object.assign(localStorage, { [key]: value }) && null,
    [PLACE, JSON.stringify({ ...place, seconds: 105 })],
  );
  await page.waitForFunction((key) => JSON.parse(localStorage[key]).seconds === 105, PLACE);
  await button(page, "Play the music").click();
  await page.getByText("The Boat Home").waitFor();
  await audible(page);
  await page.getByRole("slider", { name: "Music volume" }).press("Home");
  await page.waitForFunction(() => heard.level() < 1e-5);
});

test("a pause that comes first starts nothing, and lasts", async (t) => {
  const page = await arrive(t, `/zh-Hans/${LIGHT_PAGE}`, "", PHONE);
  await page.keyboard.press("Tab");
  await button(page, "音乐与音效").tap();
  assert.deepEqual([await audit(page), await englishLeftIn(page)], [[], []]);
  await button(page, "暂停音乐").tap();
  await page.getByRole("checkbox").tap();
  const title = await page.locator(".sound-now strong").innerText();
  await button(page, "下一首").tap();
  assert.notEqual(await page.locator(".sound-now strong").innerText(), title);
  assert.equal(await contexts(page), 0);

  await page.reload();
  await button(page, "音乐与音效").waitFor();
  await page.getByRole("heading", { level: 1 }).tap();
  await button(page, "音乐与音效").tap();
  await button(page, "播放音乐").waitFor();
  assert.equal(await contexts(page), 0);
});

test("each move of a game or a puzzle sounds once with the music paused, and not when it is loaded or muted", async (t) => {
  const record = { format: "tabletope/1", game: "chess", options: { surface: "plane" }, actions: ["e2e4", "f7f5"] };
  const script = `${WITHOUT_MUSIC} if (location.host) {
    localStorage["tabletope/v1/game/chess/plane/friend"] = '${JSON.stringify({ seat: 0, record })}';
  }`;
  const page = await arrive(t, "/en/chess?surface=plane&mode=friend", script);
  async function move(from: string, to: string, written: string): Promise<string[]> {
    await point(page, from).click();
    await point(page, to).click();
    await page.locator(".moves li", { hasText: written }).waitFor();
    await page.waitForTimeout(100); // the same sound is not repeated sooner
    return effects(page);
  }
  assert.deepEqual(await move("e4", "f5", "exf5"), ["capture"]);
  assert.deepEqual(await move("h7", "h6", "h6"), ["piece"]);
  assert.deepEqual(await move("d1", "h5", "Qh5+"), ["piece", "check"]);

  const toggle = async () => {
    await button(page, "Music and sound").click();
    await page.getByRole("checkbox", { name: "Stone and piece sounds" }).click();
    await page.keyboard.press("Escape");
    await page.evaluate(() => heard.effects.splice(0));
  };
  await toggle();
  assert.deepEqual(await move("g7", "g6", "g6"), []);
  await toggle();
  assert.deepEqual(await move("h5", "g6", "Qxg6#"), ["capture", "end"]);
  await status(page, /White wins/);

  const puzzle = puzzles.find(({ record, solution }) => record.game === "gomoku" && solution.length === 1);
  await page.goto(`/en/puzzles?id=${puzzle?.id}`);
  await page.locator(".is-solving").waitFor();
  await button(page, "Music and sound").dblclick();
  await effects(page); // forgets the opponent's move
  await point(page, puzzle?.solution[0] ?? "").click();
  await page.getByRole("button", { name: /^Why/ }).waitFor();
  assert.deepEqual(await effects(page), ["stone", "end"]);
});

test("a tower of Minpentai is heard to fall, and Tessera's snake to eat and die", async (t) => {
  const page = await arrive(t, "/en/minpentai/free", WATCH_WORKER + WITHOUT_MUSIC, { reducedMotion: "no-preference" });
  await square(page, "12,2").click();
  await page.getByRole("gridcell", { name: /will hit 13,2/ }).waitFor();
  await page.clock.install({ time: NOON });
  await page.clock.pauseAt(NOON.getTime() + 60_000);
  await button(page, "Step").dispatchEvent("click");
  await status(page, "Step 1 of 96");
  await page.clock.runFor(300);
  assert.deepEqual(await effects(page), ["crash"]);

  await page.clock.resume();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("/en/tessera");
  await button(page, "Music and sound").dblclick();
  await playRun(page, "FFLLL");
  await button(page, "Share").waitFor();
  assert.deepEqual(await effects(page), ["morsel", "end", "crash"]);
});
