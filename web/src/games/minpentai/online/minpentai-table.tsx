// Minpentai as the lobby offers it.

import type { JSX } from "preact";
import { translator } from "../../../i18n/translate";
import type { FieldsProps, OnlineGame, Options } from "../../../online/online-game";
import { spanText } from "../../../online/wording";
import { Select } from "../../../ui/Select";
import { PieceIcon } from "../board/art";
import { BOARDS, BUILDS, optionName, RULES } from "../names";
import { BoardSelect, BuildChoice, RuleSelect } from "../stage/choices";
import titles from "../titles/messages.json";
import messages from "./messages.json";
import "./online.css";

const text = translator(messages);

/** A table has two seats. */
const TABLE_BOARDS = BOARDS.filter((board) => board !== "four");

const MINUTE_MS = 60_000;

/** The first of each is the game's own. */
const PATIENCE = {
  pauseMs: [15_000, 30_000, MINUTE_MS],
  forfeitMs: [MINUTE_MS, 5 * MINUTE_MS, 60 * MINUTE_MS],
} as const;

function termsOf({ board, build, rule }: Options) {
  return {
    board: BOARDS.find((known) => known === board) ?? "standard",
    build: BUILDS.find((known) => known === build) ?? "free",
    rule: RULES.find((known) => known === rule),
  };
}

export const minpentaiTable: OnlineGame = {
  name: "minpentai",
  title: () => translator(titles)("name"),
  describe: ({ options }) => {
    const { board, build, rule } = termsOf(options);
    const drawn = rule ? optionName(rule) : text("drawnRule");
    return [optionName(build), drawn, ...(board === "standard" ? [] : [text("largeBoard")])];
  },
  Introduction: () => <>{text("introduction")}</>,
  Picture: () => (
    <span class="mp-emblem">
      <PieceIcon kind="tower" seat={0} />
      <PieceIcon kind="tower" seat={1} />
    </span>
  ),
  firstChoices: () => ({ options: { board: "standard", build: "free", rule: "drawn", draw: "four" } }),
  Fields,
  PrivateFields: Patience,
  loadRoom: () => import("./views"),
};

function Fields({ choices, onChange }: FieldsProps): JSX.Element {
  const { board, build } = termsOf(choices.options);
  const setOptions = (changed: Options) => onChange({ ...choices, options: { ...choices.options, ...changed } });
  return (
    <>
      <div class="beside-game">
        <BoardSelect boards={TABLE_BOARDS} value={board} onChange={(board) => setOptions({ board })} />
      </div>
      <RuleSelect options={choices.options} onChange={setOptions} />
      <BuildChoice value={build} onChange={(build) => setOptions({ build })} />
    </>
  );
}

function Patience({ choices, onChange }: FieldsProps): JSX.Element {
  return (
    <fieldset class="mp-patience">
      <legend>{text("patience")}</legend>
      {(["pauseMs", "forfeitMs"] as const).map((field) => (
        <Select
          key={field}
          labelled
          label={text(field)}
          value={choices[field] ?? PATIENCE[field][0]}
          options={PATIENCE[field].map((value) => ({ value, label: spanText(value) }))}
          onChange={(ms) => onChange({ ...choices, [field]: ms })}
        />
      ))}
    </fieldset>
  );
}
