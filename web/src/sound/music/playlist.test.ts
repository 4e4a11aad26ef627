import assert from "node:assert/strict";
import { test } from "node:test";
import { seeded } from "../synth/noise";
import { PIECES, pieceNamed } from "./pieces";
import { type Place, placeAfter, readPlace } from "./playlist";

test("each round has every piece once, and no theme follows itself, even at the turn of a round", () => {
  const random = seeded(1);
  const orders = new Set<string>();
  let place: Place = { round: [], seconds: 0 };
  let before = "";
  for (let round = 0; round < 300; round++) {
    const heard = Array.from(PIECES, () => {
      place = placeAfter(place, random);
      const { name } = pieceNamed(place.round[0]).theme;
      assert.notEqual(name, before);
      before = name;
      return place.round[0];
    });
    assert.deepEqual(heard.toSorted(), [...PIECES.keys()].sort());
    orders.add(heard.join());
  }
  assert.ok(orders.size > 280);
});

test("a stored place is read back, and anything else is no place", () => {
  const round = '"round":["lanterns/forZither","moonrise/forFlute"]';
  assert.deepEqual(readPlace(`{${round},"seconds":41.5}`), {
    round: ["lanterns/forZither", "moonrise/forFlute"],
    seconds: 41.5,
  });
  const damaged = [null, "", "null", "{", `{${round}}`, `{${round},"seconds":-1}`, `{${round},"seconds":1e999}`];
  for (const stored of [...damaged, '{"round":[],"seconds":0}', '{"round":["toString"],"seconds":0}']) {
    assert.equal(readPlace(stored), null, String(stored));
  }
});
