import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { homePose } from "../src/board/solid/camera";
import { formFor, type Surface } from "../src/board/solid/fixtures";
import { pixelOf } from "../src/board/solid/form";
import { button, choose, DESKTOP, moves, PHONE, play, point, site, status, WITHOUT_WEBGL } from "./harness";

declare const contexts: WebGL2RenderingContext[];

const { visit } = await site();

const friends = (surface: Surface) => `/en/gomoku?surface=${surface}&size=9&mode=friend`;

/** Where on the page the home view shows a point. */
async function placeOf(page: Page, surface: Surface, name: string): Promise<[number, number]> {
  const box = await page.locator(".solid-board canvas").boundingBox();
  assert.ok(box);
  const form = formFor(surface, 9);
  const at = pixelOf(form, homePose(form.chart), box, 9 * (Number(name[1]) - 1) + name.charCodeAt(0) - 97);
  assert.ok(at, `${name} is in sight`);
  return [box.x + at.x, box.y + at.y];
}

/** The 3D view's pixels, once it has drawn what it was last told. */
async function picture(page: Page): Promise<string> {
  await page.evaluate(async () => {
    for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
  });
  return (await page.locator(".solid-board").screenshot()).toString("base64");
}

/** On a busy machine, drawing in software can lag a few frames behind. */
async function stillPicture(page: Page): Promise<string> {
  let last = await picture(page);
  for (let tries = 0; tries < 5; tries++) {
    const next = await picture(page);
    if (next === last) return next;
    last = next;
  }
  assert.fail("the view keeps changing when nothing happens");
}

/** Each act in turn must change the picture. */
async function changePicture(page: Page, acts: Record<string, () => Promise<unknown>>): Promise<void> {
  let before = await stillPicture(page);
  for (const [what, act] of Object.entries(acts)) {
    await act();
    const after = await stillPicture(page);
    assert.ok(before !== after, `${what} shows in 3D`);
    before = after;
  }
}

test("a game is won in 3D, through the torus's seam", async (t) => {
  const page = await visit(t, friends("torus"), { viewport: { width: 700, height: 640 } });
  await play(page, "h3 e5 c3 f5 b3 e4");
  await choose(page, "3D");
  for (const [i, name] of ["i3", "d4", "a3"].entries()) {
    await page.mouse.click(...(await placeOf(page, "torus", name)));
    await moves(page, i + 7);
  }
  assert.equal(await moves(page, 9), "h3 e5 c3 f5 b3 e4 i3 d4 a3");
  await status(page, "Black wins with five in a row");
});

test("the two views are in step", async (t) => {
  const page = await visit(t, friends("torus"), { ...DESKTOP, painted: true });
  await page.mouse.move(...(await placeOf(page, "torus", "e4")));
  await page.locator('.flat-board .aim[transform="translate(4.5 3.5)"]').waitFor();
  await page.mouse.move(0, 0);
  await changePicture(page, { "a hover": () => point(page, "e4").hover(), "a move": () => play(page, "e4") });
  await page.mouse.click(...(await placeOf(page, "torus", "f4")));
  await page.getByRole("gridcell", { name: "f4, White, last move" }).waitFor();
});

test("orbit, zoom and see-through change the view and play nothing", async (t) => {
  const page = await visit(t, friends("klein"), { viewport: { width: 500, height: 640 }, painted: true });
  await choose(page, "3D");
  const view = page.getByRole("application");
  await view.press("Shift"); // the focus ring is then in every picture
  await view.hover({ position: { x: 5, y: 5 } });
  await changePicture(page, {
    "the wheel": () => page.mouse.wheel(0, -300),
    "a drag": async () => {
      await page.mouse.move(250, 320);
      await page.mouse.down();
      await page.mouse.move(330, 340);
      await page.mouse.up();
    },
    "an arrow key": () => view.press("ArrowLeft"),
    "see-through": () => button(page, "See through").click(),
  });
  assert.equal(await moves(page, 0), "");
});

test("on a phone 3D loads only when asked for, wants a tap confirmed, and gives back its contexts", async (t) => {
  const script = `
    window.contexts = [];
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      const context = getContext.call(this, kind, ...rest);
      if (kind === "webgl2") contexts.push(context);
      return context;
    };`;
  const page = await visit(t, friends("sphere"), { ...PHONE, script });
  const loaded = () => page.evaluate(() => performance.getEntries().some(({ name }) => name.includes("SolidBoard")));
  await status(page, "Black to move");
  assert.equal(await loaded(), false);

  const holds = (count: number) =>
    page.waitForFunction((n) => contexts.filter((context) => !context.isContextLost()).length === n, count);
  await choose(page, "3D");
  await holds(1);
  await page.touchscreen.tap(...(await placeOf(page, "sphere", "e5")));
  await button(page, "Play e5").tap();
  assert.equal(await moves(page, 1), "e5");
  await choose(page, "Flat");
  await holds(0);

  await choose(page, "3D");
  await holds(1);
  await page.getByRole("link", { name: "Rules" }).click();
  await holds(0);
  assert.equal(await loaded(), true);
});

test("without WebGL the flat view still plays", async (t) => {
  const page = await visit(t, friends("klein"), { ...DESKTOP, script: WITHOUT_WEBGL });
  await page.getByText("The 3D view could not start").waitFor();
  await play(page, "a1 b2");
  assert.ok(await page.getByRole("radio", { name: "Flat" }).isChecked());
});
