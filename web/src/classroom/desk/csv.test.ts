import assert from "node:assert/strict";
import { test } from "node:test";
import { locale } from "../../i18n/locale";
import type { Pupil } from "../../wire/api";
import { standingsCsv } from "./csv";

const pupil: Pupil = { number: 7, name: "小明", rank: 1, points: 1.5, tiebreak: 2, wins: 1, draws: 1, losses: 0 };

test("the file has a byte order mark, the page's language and a column for each round", () => {
  const round = (pupils: number[], points: number[]) => ({
    game: "go",
    options: {},
    clock: null,
    level: 1,
    boards: [{ match: "", pupils, points }],
  });
  const rounds = [round([2, 7], [0, 1]), round([2, 0], [1, 0]), round([7, 0], [0.5, 0.5]), round([7, 3], [])];
  locale.value = "zh-Hans";
  assert.equal(
    standingsCsv({ pupils: [pupil], rounds }),
    '\ufeff"名次","名字","积分","胜","和","负","对手分","第 1 轮","第 2 轮","第 3 轮","第 4 轮"\r\n' +
      '1,"小明",1.5,1,1,0,2,1,,0.5,\r\n',
  );
});

test("a name stays text", () => {
  const cells = {
    'Bo "B", Jr': '"Bo ""B"", Jr"',
    "May (Li)": '"May (Li)"',
    "=1+1": `"'=1+1"`,
    "+1": `"'+1"`,
    "-A1": `"'-A1"`,
    "@SUM(A1)": `"'@SUM(A1)"`,
    "＝1+1": `"'＝1+1"`,
    "007": `"'007"`,
    "3/4": `"'3/4"`,
    "May 5": `"'May 5"`,
    True: `"'True"`,
    "a;=1+1": `"a;'=1+1"`,
  };
  for (const [name, cell] of Object.entries(cells)) {
    assert.equal(standingsCsv({ pupils: [{ ...pupil, name }], rounds: [] }).split("\r\n")[1], `1,${cell},1.5,1,1,0,2`);
  }
});
