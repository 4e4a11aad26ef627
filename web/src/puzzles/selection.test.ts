import assert from "node:assert/strict";
import { test } from "node:test";
import { newRecord } from "../play/grid-game";
import type { Puzzle } from "../wire/puzzle";
import { filterFrom, nextAfter, puzzleOfDay, sheetOf } from "./selection";

function puzzle(id: string, game: string, surface: string, grade: number): Puzzle {
  return { id, grade, record: newRecord(game, { surface }), solution: [] };
}

const ALL = [
  puzzle("a", "chess", "torus", 3),
  puzzle("b", "gomoku", "sphere", 1),
  puzzle("c", "chess", "klein", 2),
  puzzle("d", "chess", "torus", 1),
  puzzle("e", "shogi", "torus", 2),
] as const;

const ids = (puzzles: readonly Puzzle[]) => puzzles.map(({ id }) => id).join("");

test("the day's puzzle changes at midnight UTC, and all come before any comes again", () => {
  const at = (time: string) => puzzleOfDay(ALL, Date.parse(time));
  assert.equal(at("1970-01-02T00:00Z"), ALL[1]);
  assert.equal(at("1970-01-03T07:59+08:00"), ALL[1]);
  assert.equal(ids([3, 4, 5, 6, 7, 8].map((day) => at(`1970-01-0${day}T00:00Z`))), "cdeabc");
});

test("a filter drops what no puzzle would meet", () => {
  const from = (query: string) => filterFrom(ALL, new URLSearchParams(query));
  assert.deepEqual(from("game=Chess&surface=sphere&grade=2"), { game: "chess", grade: "2" });
  assert.deepEqual(from("game=go&surface=torus&grade=9"), { surface: "torus" });
});

test("the next puzzle meets the filter, and is unsolved while any is", () => {
  const next = (solved: string, game = "chess") => nextAfter(ALL, ALL[2], { game }, ({ id }) => solved.includes(id)).id;
  assert.deepEqual([next(""), next("d"), next("ad"), next("", "gomoku")], ["d", "a", "d", "b"]);
  assert.equal(
    nextAfter(ALL, ALL[4], { game: "shogi" }, () => false),
    ALL[4],
  );
});

test("each sheet takes up where the last left off, easiest first, and repeats nothing", () => {
  let sheet: Puzzle[] = [];
  for (const want of ["ba", "dc", "ea", "bc"]) {
    sheet = sheetOf(ALL, 2, sheet);
    assert.equal(ids(sheet), want);
  }
  assert.equal(ids(sheetOf(ALL, 24, ALL)), "bdcea");
});
