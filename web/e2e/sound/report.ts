// Renders every piece whole and prints its levels. Given a folder, it also writes them there as WAV files.
import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { PIECES } from "../../src/sound/music/pieces";
import { launchBrowser } from "../harness";
import { RATE } from "./meters";
import { openStudio } from "./open-studio";

function wav(pcm: Buffer): Buffer {
  const words = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);
  const format = words(16, 1 | (2 << 16), RATE, 4 * RATE, 4 | (16 << 16)); // PCM, two channels of 16 bits
  const parts = ["RIFF", words(36 + pcm.length), "WAVEfmt ", format, "data", words(pcm.length), pcm];
  return Buffer.concat(parts.map((part) => Buffer.from(part)));
}

const decibels = (amplitude: number) => (20 * Math.log10(amplitude)).toFixed(1);

// npm runs a script from its package's folder, and names the caller's in INIT_CWD.
const folder = process.argv[2] && resolve(process.env.INIT_CWD ?? "", process.argv[2]);
if (folder) mkdirSync(folder, { recursive: true });
const browser = await launchBrowser();
const studio = await openStudio(browser);

console.log(
  "| Piece | Seconds | LUFS | Peak, dBFS | At second | DC, dBFS | Longest silence, s |\n|---|---|---|---|---|---|---|",
);
let highest = 0;
for (const name of PIECES.keys()) {
  const { seconds, loudness, peak, peakAt, offset, gap } = await studio.evaluate(({ piece }, of) => piece(of), name);
  const cells = [
    name,
    seconds.toFixed(0),
    loudness.toFixed(1),
    decibels(peak),
    peakAt.toFixed(0),
    decibels(offset),
    gap,
  ];
  console.log(`| ${cells.join(" | ")} |`);
  highest = Math.max(highest, peak);
  if (!folder) continue;
  const pcm = Buffer.from(await studio.evaluate(({ samples }) => samples()), "base64");
  writeFileSync(join(folder, `${name.replace("/", "-")}.wav`), wav(pcm));
}

const peaks = await studio.evaluate(({ effects }) => effects());
console.log(
  `\nEffects' peaks, dBFS: ${Object.entries(peaks)
    .map(([name, peak]) => `${name} ${decibels(peak)}`)
    .join(", ")}`,
);
const total = highest + Math.max(...Object.values(peaks));
console.log(`The highest peaks of music and effects together: ${decibels(total)} dBFS`);
for (const voice of ["flute", "zither"] as const) {
  console.log(
    `The ${voice}'s worst pitch: ${await studio.evaluate(({ mistuning }, of) => mistuning(of), voice)} cents out`,
  );
}
await browser.close();
if (total >= 1) process.exitCode = 1;
