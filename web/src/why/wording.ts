// The words for a finding, in the reader's language and as they see the board.
import { type Cell, reverse } from "../board/scene";
import { translator } from "../i18n/translate";
import type { GridGame } from "../play/grid-game";
import { resultText } from "../play/wording";
import type { Figure, Layout, Man } from "../wire/diagram";
import type { Crossing, Finding, Gate } from "../wire/why";
import messages from "./messages.json";
import { isBonded, isRoute, numberedOf } from "./scene";
import type { WhyProps } from "./Why";

export const text = translator(messages);

export interface Reader {
  game: Pick<GridGame, "seatName" | "men">;
  layout: Layout;
  flipped: boolean;
}

/** Words, and the numbers of the marks that they speak of. */
type Sentence = (string | number)[];

/** More crossings than this make a sentence that nobody would read. */
const MOST_TOLD = 3;

const SIDES = ["top", "topRight", "right", "bottomRight", "bottom", "bottomLeft", "left", "topLeft"] as const;
const TURNS = [null, "clockwise", "halfTurn", "anticlockwise"] as const;

function gateText({ layout, flipped }: Reader, { cell, side }: Gate): string {
  const { width, height, chartHeight, ground, rows, columns, names } = layout;
  const [row = "", column = "", name = ""] = [rows[Math.floor(cell / width)], columns[cell % width], names[cell]];
  const sideways = side % 4 === 2;
  // Every chart has the same columns, so only the cell's name says which is meant.
  const byName = side % 2 === 1 || (!sideways && chartHeight < height);
  const at = byName ? name : text(`${sideways ? "row" : "column"}_${ground}`, { label: sideways ? row : column });
  return text(SIDES[flipped ? reverse(side) : side] ?? "top", { at });
}

function crossingText(reader: Reader, { leaves, returns, mirrored, turns }: Crossing): string {
  const twist = mirrored ? (turns % 2 ? "mirroredAndTurned" : "mirrored") : TURNS[turns];
  const passage = text("passage", { leaves: gateText(reader, leaves), returns: gateText(reader, returns) });
  return twist ? passage + text("comma") + text(twist) : passage;
}

function manText({ game }: Reader, man: Man): string {
  return text("man", { side: game.seatName(man.seat), figure: figureText(game, man) });
}

function figureText({ men }: Reader["game"], figure: Figure): string {
  return men?.figureName(figure) ?? "";
}

/** Chinese leaves no space between sentences. */
function following(sentence: string): string {
  return text("following", { sentence });
}

function stonesText(count: number): string {
  return text(count === 1 ? "oneStone" : "stones", { count });
}

/** What happened, before any word of seams. */
function deedText(reader: Reader, finding: Finding): string {
  const { game, layout } = reader;
  const { kind, man, target, stones = [], liberties = [], rook = [], taken: [victim] = [], count } = finding;
  const name = (cell: number | undefined) => layout.names[cell ?? -1] ?? "";
  const values = {
    side: game.seatName(man.seat),
    other: game.seatName(man.seat === 0 ? 1 : 0),
    man: manText(reader, man),
    at: name(man.cell),
    to: name(target),
    count: stones.length,
    stones: stonesText(stones.length),
  };
  const ends = { first: name(stones[0]), last: name(stones.at(-1)) };
  switch (kind) {
    case "move":
      if (!victim) return text("move", values);
      return text(victim.cell === target ? "takes" : "enPassant", {
        ...values,
        victim: figureText(game, victim),
        on: name(victim.cell),
      });
    case "castle":
      return text(kind, { ...values, rookFrom: name(rook[0]), rookTo: name(rook[1]) });
    case "atari":
      return text(kind, { ...values, chain: name(stones[0]), liberty: name(liberties[0]) });
    case "chain": {
      const breath = text(liberties.length === 1 ? "oneLiberty" : "liberties", { count: liberties.length });
      return text(stones.length === 1 ? "single" : "chain", { ...values, liberties: breath });
    }
    case "score":
      return text(kind, { black: count?.black ?? 0, white: count?.white ?? 0, komi: count?.komi ?? 0 });
    default:
      return text(kind, { ...values, ...ends });
  }
}

/** What else there is to say, as whole sentences. */
function notesOf({ game, flipped }: Reader, finding: Finding): string[] {
  const { kind, man, becomes, way = 1, ways = 1, count } = finding;
  const facing = (figure: Figure) => figure.facing ?? 0;
  const promoted = becomes && (becomes.role !== man.role || becomes.promoted !== man.promoted);
  const turned = becomes && facing(becomes) !== facing(man);
  const dead = kind === "score" ? (count?.dead.length ?? 0) : 0;
  return [
    promoted && text("becomes", { figure: figureText(game, becomes) }),
    turned && text((facing(becomes) === 0) !== flipped ? "facesUp" : "facesDown"),
    kind === "mate" && text("noEscape"),
    dead > 0 && text("dead", { stones: stonesText(dead) }),
    ways > 1 && text("ways", { way, ways }),
  ].filter((note) => typeof note === "string");
}

export function sentenceOf(reader: Reader, finding: Finding): Sentence {
  const { crossings = [], paths } = finding;
  const { names, seams } = reader.layout;
  const sentence: Sentence = [deedText(reader, finding)];
  const bonds = isBonded(finding);
  const told = numberedOf(finding).slice(0, MOST_TOLD);
  for (const [i, crossing] of told.entries()) {
    const passage = crossingText(reader, crossing);
    const ends = { from: names[crossing.leaves.cell] ?? "", to: names[crossing.returns.cell] ?? "" };
    const clause = bonds ? "bond" : i > 0 ? "then" : isRoute(finding) ? "route" : "theLine";
    sentence.push(text(i === 0 ? "colon" : "semicolon"), i + 1, text(clause, { passage, ...ends }));
  }
  if (crossings.length > told.length) sentence.push(text("more", { count: crossings.length }));
  if (crossings.length === 0 && seams.length > 0 && (paths || bonds)) sentence.push(text("noSeam"));
  return [...sentence, text("stop"), ...notesOf(reader, finding).map(following)];
}

/** For a moment with no finding: the start, or an action such as a pass. */
export function uneventfulText({ game, snapshot }: WhyProps): string {
  return game.movesOf(snapshot).at(-1)?.told ?? text("noMove");
}

/** How the game ended, unless the finding says it. */
export function endingText({ game, snapshot }: WhyProps, finding: Finding | undefined): string {
  const { result } = snapshot.turn;
  if (!result || finding?.kind === "five" || finding?.kind === "mate") return "";
  return following(resultText(game, result, snapshot, null) + text("stop"));
}

function subjectOf({ kind, man, target, stones }: Finding): Cell {
  return kind === "guard" ? target : (stones?.[0] ?? man.cell);
}

/** A short name for each finding. Those of one kind are told apart by a cell, and routes by number. */
export function tabsOf({ layout }: Reader, findings: readonly Finding[]): string[] {
  const named = findings.map((finding) => {
    const { kind } = finding;
    const cell = subjectOf(finding);
    const ambiguous = kind === "guard" || findings.some((other) => other.kind === kind && subjectOf(other) !== cell);
    return text(`tab_${kind}`) + (ambiguous ? ` ${layout.names[cell]}` : "");
  });
  return named.map((name, i) => {
    const place = named.slice(0, i + 1).filter((other) => other === name).length;
    return named.indexOf(name) === named.lastIndexOf(name) ? name : text("numbered", { name, place });
  });
}
