import assert from "node:assert/strict";
import { test } from "node:test";
import { arrange } from "./arrange";
import { readLine } from "./notation";
import { PIECES, pieceNamed } from "./pieces";
import { lead, type Passage, plucked } from "./score";

test("eight pieces of four themes, each in a mode of its own, close on their mode's note", () => {
  const finals = [...PIECES.values()].map(({ theme, passages }) => {
    const last = readLine(passages.at(-1)?.section.tune ?? "", theme.metre).notes.at(-1);
    return `${theme.name} ${"12356".at((last?.step ?? 0) % 5)}`;
  });
  assert.deepEqual(
    finals,
    ["moonrise 1", "osmanthus 2", "lanterns 5", "homeward 6"].flatMap((final) => [final, final]),
  );
});

for (const [name, piece] of PIECES) {
  test(`${name} adds up, lasts about two minutes, and stays in its scale and on its instruments`, () => {
    const { notes, seconds } = arrange(piece);
    assert.ok(seconds > 90 && seconds < 150, `${seconds} s`);
    for (const note of notes) {
      const [lowest, highest] = note.voice === "flute" ? [55, 86] : [43, 91];
      const where = JSON.stringify(note);
      assert.ok(note.pitch >= lowest && note.pitch <= highest, where);
      assert.ok([0, 2, 4, 7, 9].includes((note.pitch - piece.theme.key + 120) % 12), where);
      assert.ok(note.at >= 0 && note.seconds > 0.04 && note.at + note.seconds < seconds, where);
    }
  });
}

function played(passage: Passage): number[] {
  const piece = { ...pieceNamed("lanterns/forFlute"), passages: [passage] }; // in C, and 2/4
  return arrange(piece).notes.map(({ pitch }) => pitch);
}

test("a figure follows the chords, and must fit the tune", () => {
  const section = { tune: "0 0 | 0 0", roots: "1 | 65" };
  const [C3, G3, C4, E4, A2, E3, G2, A3] = [48, 55, 60, 64, 45, 52, 43, 57];
  assert.deepEqual(played({ section, parts: [plucked("ab cd | ab ad", 1)] }), [C3, G3, C4, E4, A2, E3, G2, A3]);
  assert.throws(() => played({ section, parts: [plucked("a b | a b | a b", 1)] }), /does not fill/);
  assert.throws(() => played({ section: { ...section, roots: "1" }, parts: [plucked("a b", 1)] }), /1 of chords/);
});

test("a grace comes from above, and a glissando from below on the zither alone", () => {
  const section = { tune: "3^ 1%", roots: "1" };
  assert.deepEqual(played({ section, parts: [lead("flute", 1)] }), [79, 76, 72]);
  assert.deepEqual(played({ section, parts: [lead("zither", 1)] }), [79, 76, 55, 57, 60, 62, 64, 67, 69, 72]);
});
