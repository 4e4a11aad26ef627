import assert from "node:assert/strict";
import { test } from "node:test";
import { seeded } from "../synth/noise";
import { CHORD_NOTES, readLine } from "./notation";

test("a word is a beat that its symbols share, and a dash holds a note over the bar", () => {
  assert.deepEqual(readLine("3/ -5 6,1'02 | - 0 -", 3), {
    bars: 2,
    notes: [
      { at: 0, beats: 1.5, step: 2, ornament: "bend" },
      { at: 1.5, beats: 0.5, step: 3 },
      { at: 2, beats: 0.25, step: -1 },
      { at: 2.25, beats: 0.25, step: 5 },
      { at: 2.75, beats: 1.25, step: 1 },
    ],
  });
  assert.deepEqual(readLine("\uFEFF ac\r\n\te' ", 2, CHORD_NOTES), readLine("13 6'", 2));
});

test("a slip of the pen is refused, with its bar", () => {
  for (const word of ["4", "7", "a", "1',", "1~'", "1~~", "~", "-'", "0*"]) {
    assert.throws(() => readLine(`1 2 | 3 ${word}`, 2), { message: `bar 2: cannot read ${word}` });
  }
  assert.throws(() => readLine("1 2 || 3 5", 2), { message: "bar 2 has 0 beats, not 2" });
});

test("any line without rests is filled by its notes, and is refused with a beat more or less", () => {
  const random = seeded(7);
  const upTo = (most: number) => 1 + Math.floor(random() * most);
  const symbols = ["-", "-", "1", "2'", "3,~", "5''*", "6^"];
  const word = () => Array.from({ length: upTo(6) }, () => symbols[upTo(symbols.length) - 1]).join("");
  for (let trial = 0; trial < 300; trial++) {
    const metre = upTo(4);
    const bars = Array.from({ length: upTo(8) }, () => Array.from({ length: metre }, word));
    const written = () => `1${bars.map((bar) => bar.join(" ")).join(" | ")}`;
    const { notes } = readLine(written(), metre);
    assert.equal(notes.length, written().match(/\d/g)?.length);
    let end = 0;
    for (const { at, beats } of notes) {
      assert.ok(Math.abs(at - end) < 1e-9, written());
      end = at + beats;
    }
    assert.ok(Math.abs(end - bars.length * metre) < 1e-9, written());

    const wrong = upTo(bars.length);
    if (wrong > 1 && trial % 2) bars[wrong - 1]?.pop();
    else bars[wrong - 1]?.push("-");
    assert.throws(() => readLine(written(), metre), new RegExp(`bar ${wrong} has`));
  }
});
