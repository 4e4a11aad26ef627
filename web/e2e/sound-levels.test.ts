// Excerpts only. "npm run measure:sound" renders every piece whole.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PIECES } from "../src/sound/music/pieces";
import { launchBrowser } from "./harness";
import { centsFrom, levelsOf, RATE } from "./sound/meters";
import { openStudio } from "./sound/open-studio";

const browser = await launchBrowser();
after(() => browser.close());
const studio = await openStudio(browser);

/** The second of each piece's peak, as the whole rendering reports it. */
const LOUDEST: Record<string, number> = {
  "moonrise/forFlute": 5,
  "moonrise/forZither": 71,
  "osmanthus/forFlute": 6,
  "osmanthus/forZither": 27,
  "lanterns/forFlute": 67,
  "lanterns/forZither": 34,
  "homeward/forFlute": 5,
  "homeward/forZither": 47,
};

test("the meters read a known tone rightly", () => {
  const tone = Float32Array.from({ length: RATE }, (_, i) => Math.sin((2 * Math.PI * 997 * i) / RATE));
  assert.equal(levelsOf([tone]).loudness.toFixed(2), "-3.01"); // BS.1770's own calibration
  assert.equal(centsFrom(987.77, tone.slice(0, RATE / 4)), 16);
  const broken = levelsOf([tone.map((sample, i) => (i >= 0.2 * RATE && i < 0.7 * RATE ? 0 : sample / 2 + 0.2))]);
  assert.deepEqual([broken.gap, broken.peak.toFixed(2), broken.offset.toFixed(2)], [0.5, "0.70", "0.10"]);
});

test("at full volume the loudest passages are level, and leave room for any effect", async () => {
  assert.deepEqual(Object.keys(LOUDEST), [...PIECES.keys()]);
  const peaks = Object.values(await studio.evaluate(({ effects }) => effects()));
  assert.ok(Math.min(...peaks) > 0.03);
  for (const [name, second] of Object.entries(LOUDEST)) {
    const levels = await studio.evaluate(({ piece }, [of, at]) => piece(of, at - 3, 5), [name, second] as const);
    const where = `${name}: ${JSON.stringify(levels)}`;
    assert.ok(levels.peak + Math.max(...peaks) < 1, where);
    assert.ok(Math.abs(levels.loudness + 20) < 4, where);
    assert.ok(levels.offset < 0.001, where);
    assert.equal(levels.gap, 0, where);
  }
});

test("both voices are in tune on every note that they play", async () => {
  for (const voice of ["flute", "zither"] as const) {
    assert.ok((await studio.evaluate(({ mistuning }, of) => mistuning(of), voice)) <= 2, voice);
  }
});
