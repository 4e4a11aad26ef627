import assert from "node:assert/strict";
import { cpSync, readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import type { Page } from "playwright-core";
import { retireServiceWorker } from "../build/offline";
import { Output } from "../build/output";
import { VERSION_PREFIX } from "../src/offline/names";
import { button, choose, LAN_NAME, moves, NETBOOK, point, site, status } from "./harness";
import { buildSecond, deploy, FIRST, versionIn } from "./releases";

const { visit, server } = await site([], "watch");
const second = await buildSecond(join(server.folder, "second"));
const [V1, V2] = [versionIn(FIRST), versionIn(second.folder)];

const SAVE_DATA = `Object.defineProperty(navigator, "connection", { value: { saveData: true } });`;

const versionOf = (page: Page) => page.locator("html").getAttribute("data-version");

/** Waits until these are the versions kept. */
async function keeps(page: Page, versions: string[]): Promise<void> {
  const wanted = versions.map((version) => VERSION_PREFIX + version);
  const kept = async () => (await page.evaluate(() => caches.keys())).filter((name) => name.startsWith(VERSION_PREFIX));
  for (let tries = 0; tries < 1200 && String(await kept()) !== String(wanted); tries++) await pause(50);
  assert.deepEqual(await kept(), wanted);
}

/** Leaves the service worker's copy as the only one in the browser. */
async function emptyHttpCache(page: Page): Promise<void> {
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

/** Has the browser look for a new version, and tells how its install ends. */
function update(page: Page): Promise<string> {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    while (worker && worker.state !== "redundant" && worker.state !== "activated") {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
    }
    return worker?.state ?? "none";
  });
}

/** Goes there as a link would, with no page load. */
async function follow(page: Page, group: string, link: string): Promise<void> {
  await button(page, group).click();
  await page.getByRole("navigation").getByRole("link", { name: link, exact: true }).click();
}

test("one visit is enough to play with no server, and an update never mixes versions", async (t) => {
  deploy(server, FIRST);
  const expectedErrors = /ERR_CONNECTION_REFUSED|WebSocket|fetching the script/;
  const old = await visit(t, "/en/about", { ...NETBOOK, serviceWorkers: "allow", expectedErrors });
  await status(old, "has a whole copy");
  const page = await old.context().newPage();

  await t.test("the browser finds it installable", async () => {
    const session = await old.context().newCDPSession(old);
    const { errors, data = "" } = await session.send("Page.getAppManifest");
    assert.deepEqual(errors, []);
    for (const { src, sizes } of JSON.parse(data).icons) {
      const png = await (await old.request.get(src)).body();
      assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
    }
  });

  await t.test("half an update leaves the old version", async () => {
    const wasm = readdirSync(second.assets).find((name) => /^rules-.*wasm$/.test(name)) ?? "";
    renameSync(join(second.assets, wasm), join(second.folder, wasm));
    deploy(server, second.folder);
    assert.equal(await update(old), "redundant");
    await page.goto("/en/about");
    assert.equal(await versionOf(page), V1);
    assert.equal(await old.getByText("A new version is ready").count(), 0);
    renameSync(join(second.folder, wasm), join(second.assets, wasm));
    await page.evaluate(() => dispatchEvent(new Event("online")));
  });

  await t.test("a whole one is offered, while an old tab goes on with its own files", async () => {
    await old.getByText("A new version is ready").waitFor();
    await button(page, "Reload").click();
    await page.locator(`html[data-version="${V2}"]`).waitFor();
    await emptyHttpCache(old);
    await button(old, "Dismiss").click();
    await follow(old, "Games", "Chess");
    await point(old, "e2").waitFor();
    assert.equal(await versionOf(old), V1);
    await keeps(page, [V1, V2]);
  });

  await t.test("the old files go with the last tab that needs them", async () => {
    await old.close();
    await page.goto("/zh-Hant/lobby");
    await keeps(page, [V2]);
  });

  await t.test("nothing is kept but the app", async () => {
    const paths = await page.evaluate(async (name) => {
      const requests = await (await caches.open(name)).keys();
      return requests.map(({ url }) => new URL(url).pathname);
    }, VERSION_PREFIX + V2);
    const others = paths.filter((path) => !path.startsWith("/assets/"));
    assert.deepEqual(others.sort(), ["/en/", "/manifest.webmanifest", "/zh-Hans/", "/zh-Hant/"]);
  });

  await t.test("with the server stopped, local games work and online pages say why not", async () => {
    await server.crash();
    await emptyHttpCache(page);
    await page.goto("/minpentai/practice");
    await page.locator("[lang=zh-Hant] .mp-stage").waitFor();
    await page.goto("/zh-Hans/go/learn?lesson=ladder");
    await page.getByRole("gridcell").first().waitFor();

    await page.goto("/en/puzzles?game=gomoku");
    await page.locator(".is-solving").waitFor();

    await page.goto("/en/gomoku?surface=klein&size=9&mode=computer");
    await point(page, "e5").click();
    assert.match(await moves(page, 2), /^e5 /);
    await choose(page, "3D");
    await page.locator(".solid-board canvas").waitFor();

    await page.goto("/en/lobby");
    await page.getByRole("heading", { name: "This page needs a network" }).waitFor();
    await server.revive();
    await page.locator(".match-list").first().waitFor();
  });

  await t.test("watch mode at the same address removes the copy", async () => {
    const watched = new Output(join(server.folder, "watched"));
    cpSync(FIRST, watched.folder, { recursive: true });
    retireServiceWorker(watched);
    deploy(server, watched.folder);
    await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
    await page.locator(`html[data-version="${V1}"]`).waitFor();
    await keeps(page, []);
  });
});

test("a reader who saves data is asked first", async (t) => {
  deploy(server, FIRST);
  const page = await visit(t, "/en/about", { serviceWorkers: "allow", script: SAVE_DATA });
  await button(page, "Fetch it now").waitFor();
  assert.equal(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length), 0);
});

test("on plain HTTP, a tab whose files have gone with an upgrade reloads", async (t) => {
  deploy(server, FIRST);
  const baseURL = server.url.replace("127.0.0.1", LAN_NAME);
  const page = await visit(t, "/en/about", { ...NETBOOK, baseURL, expectedErrors: /404/ });
  await status(page, "No copy can be kept here");
  deploy(server, second.folder);
  await follow(page, "Learn", "Go lessons");
  await page.locator(`html[data-version="${V2}"] main h1`).waitFor();
  assert.match(page.url(), /\/en\/go\/learn/);
});
