// The settings that several pages offer.
import type { JSX } from "preact";
import { translator } from "../../../i18n/translate";
import { Choice } from "../../../ui/Choice";
import { Select } from "../../../ui/Select";
import type { GameRecord } from "../../../wire/game";
import type { View } from "../../../wire/minpentai";
import { PieceIcon } from "../board/art";
import { BOARDS, BUILDS, optionName, RULES, seatName } from "../names";
import messages from "./messages.json";

const text = translator(messages);

type Options = GameRecord["options"];

interface Props<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

export function BuildChoice(props: Props<View["build"]>): JSX.Element {
  return (
    <Choice {...props} label={text("build")} options={BUILDS.map((value) => ({ value, label: optionName(value) }))} />
  );
}

export function BoardSelect({
  boards = BOARDS,
  ...props
}: Props<View["board"]> & { boards?: typeof BOARDS }): JSX.Element {
  return (
    <Select
      {...props}
      labelled
      label={text("board")}
      options={boards.map((value) => ({ value, label: optionName(value) }))}
    />
  );
}

/** The rules that a board can have. The board for four has no pair of long edges to glue. */
export function rulesFor(board: Options[string] | undefined): { value: View["rule"]; label: string }[] {
  return RULES.filter((rule) => rule !== "wrap" || board !== "four").map((value) => ({
    value,
    label: optionName(value),
  }));
}

/** A rule by name, or the rules from which one is drawn. `onChange` is given only the options that change. */
export function RuleSelect({
  options: { rule, draw, board },
  onChange,
}: {
  options: Options;
  onChange: (changed: Options) => void;
}): JSX.Element {
  return (
    <Select
      labelled
      label={text("rule")}
      value={String(rule === "drawn" ? draw : rule)}
      options={[
        { value: "four", label: text("drawFour") },
        { value: "six", label: text("drawSix") },
        ...rulesFor(board),
      ]}
      onChange={(value) =>
        onChange(value === "four" || value === "six" ? { rule: "drawn", draw: value } : { rule: value })
      }
    />
  );
}

function seatOptions(seats: number) {
  return Array.from({ length: seats }, (_, value) => ({
    value,
    label: seatName(value),
    content: <PieceIcon kind="tower" seat={value} />,
  }));
}

export function SeatChoice({
  seats,
  ...props
}: Props<number> & { label: string; seats: number; bare?: boolean }): JSX.Element {
  // With no legend to name the chosen seat, two have room for their names.
  const options = seatOptions(seats).map((option) =>
    props.bare && seats === 2 ? { ...option, content: undefined } : option,
  );
  return <Choice {...props} note={props.bare ? undefined : seatName(props.value)} options={options} />;
}

const WHOLE = -1;

/** Whose eyes to look through. Null is the whole board. */
export function ViewerChoice({
  seats,
  value,
  onChange,
  bare,
}: Props<number | null> & { seats: number; bare?: boolean }): JSX.Element {
  const named = seatOptions(seats).map(({ content, ...option }) => ({
    ...option,
    content: (
      <>
        {content}
        {seats === 2 && option.label}
      </>
    ),
  }));
  return (
    <Choice
      class="wide"
      bare={bare}
      label={text("viewer")}
      value={value ?? WHOLE}
      options={[...named, { value: WHOLE, label: text("whole") }]}
      onChange={(seat) => onChange(seat === WHOLE ? null : seat)}
    />
  );
}
