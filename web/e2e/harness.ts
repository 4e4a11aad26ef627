// Starts the real binary and a real browser for one test file.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, type TestContext } from "node:test";
import { type Browser, type BrowserContextOptions, chromium, type Locator, type Page } from "playwright-core";
import { SAMPLED } from "../src/sweep";
import { UNPAINTED } from "./paint";
import { type Server, startServer } from "./server";

/** Another name for this machine. Unlike its address it is no secure context, and so stands for a LAN. */
export const LAN_NAME = "tabletope.test";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
/** Narrow enough to start on the flat view alone, since WebGL in software is slow. */
export const LAPTOP = { viewport: { width: 1100, height: 720 } };
/** The smallest window with panels beside the board, for tests whose cost is largely painting. */
export const NETBOOK = { viewport: { width: 960, height: 480 } };
export const DESKTOP = { viewport: { width: 1280, height: 720 } };

/** A visit's script for a browser that has none. */
export const WITHOUT_WEBGL = `
  const getContext = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind.startsWith("webgl") ? null : getContext.call(this, kind, ...rest);
  };`;

const SILENCE = `if (location.host) {
  localStorage["tabletope/v1/preference/music"] = "paused";
  localStorage["tabletope/v1/preference/effects"] = "off";
}`;

/** Or the page would begin its offline copy at a moment of its own, perhaps while a test has the server down. */
const NO_SERVICE_WORKER = "delete Navigator.prototype.serviceWorker;";

/** The first is Chromium without its windows and toolbars, which runs these tests in a quarter less time. */
const BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

export function launchBrowser(): Promise<Browser> {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = BROWSERS.flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  assert.ok(executablePath, "put chromium on the PATH, or name a browser in CHROMIUM");
  return chromium.launch({
    executablePath,
    args: [
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      "--autoplay-policy=document-user-activation-required", // as in a browser with windows
      "--disable-gpu-compositing", // only WebGL goes through the slow emulated card
      "--in-process-gpu",
      "--enable-features=NetworkServiceInProcess2",
      // Most pages are closed before it would pay to have optimised their WebAssembly.
      "--js-flags=--wasm-tiering-budget=2000000000 --wasm-lazy-validation",
      `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`,
    ],
  });
}

export interface Visit extends BrowserContextOptions {
  /** Runs in the page before the app does. */
  script?: string;
  /** Leaves music and effects as a new user finds them. Otherwise both are off, which spares the processor. */
  sound?: boolean;
  /** Paints the page even in a sampled run, for a test that looks at pixels. */
  painted?: boolean;
  /** Console errors that the test brings about on purpose. */
  expectedErrors?: RegExp;
}

export type Visitor = (t: TestContext, path: string, options?: Visit) => Promise<Page>;

/** Each visit is a new user. Its test fails on a console error, or on a request that leaves the site. */
export async function site(serverArgs: string[] = [], buildTag = ""): Promise<{ visit: Visitor; server: Server }> {
  const [server, browser] = await Promise.all([startServer(serverArgs, buildTag), launchBrowser()]);
  after(() => Promise.all([browser.close(), server.stop()]));

  const visit: Visitor = async (t, path, { script = "", sound, painted, expectedErrors, ...options } = {}) => {
    const context = await browser.newContext({
      ...LAPTOP,
      baseURL: server.url,
      reducedMotion: "reduce",
      serviceWorkers: "block",
      // A new server takes seconds to compress the WebAssembly.
      extraHTTPHeaders: { "Accept-Encoding": "identity" },
      ...options,
    });
    context.setDefaultTimeout(60_000);
    const problems: string[] = [];
    context.on("weberror", (error) => problems.push(error.error().message));
    context.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    const home = new URL(options.baseURL ?? server.url).origin;
    context.on("request", (request) => new URL(request.url()).origin === home || problems.push(request.url()));
    t.after(async () => {
      await context.close();
      assert.deepEqual(
        problems.filter((problem) => !expectedErrors?.test(problem)),
        [],
      );
    });
    if (options.serviceWorkers !== "allow") await context.addInitScript(NO_SERVICE_WORKER);
    if (!sound) await context.addInitScript(SILENCE);
    if (SAMPLED && !painted) await context.addInitScript(UNPAINTED);
    // The page draws each game's seed from Math.random.
    await context.addInitScript(
      `{ let n = 1; Math.random = () => (n = (n * 48271) % 2147483647) / 2147483647; } ${script}`,
    );
    const page = await context.newPage();
    await page.goto(path);
    return page;
  };
  return { visit, server };
}

export function point(page: Page, name: string): Locator {
  return page.locator(`[role=gridcell][data-point="${name}"]`);
}

export function button(page: Page, name: string): Locator {
  return page.getByRole("button", { name, exact: true });
}

export function choose(page: Page, name: string): Promise<void> {
  return page.getByRole("radio", { name, exact: true }).click();
}

export function status(page: Page, text: string | RegExp): Promise<void> {
  return page.getByRole("status").filter({ hasText: text }).waitFor();
}

export function importFile(page: Page, name: string, content: string | Buffer): Promise<void> {
  return page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

export async function exported(page: Page, format: RegExp): Promise<string> {
  await button(page, "Export").click();
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: format }).click()]);
  return readFileSync(await file.path(), "utf8");
}

/** Clicks each point in turn on the flat board. */
export async function play(page: Page, moves: string): Promise<void> {
  for (const name of moves.split(" ")) {
    await point(page, name).click();
    await page.locator(".moves li", { hasText: new RegExp(`${name}$`) }).waitFor();
  }
}

/** The move list, once it has `count` moves. */
export async function moves(page: Page, count: number): Promise<string> {
  await page.waitForFunction((n) => document.querySelectorAll(".moves li").length === n, count);
  const entries = await page.locator(".moves li").allTextContents();
  return entries.map((entry) => entry.match(/[a-z]\d+$/)?.[0]).join(" ");
}
