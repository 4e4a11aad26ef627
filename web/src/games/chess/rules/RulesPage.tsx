import type { JSX } from "preact";
import { type MenPlate, menEngraver } from "../../../lessons/men/plate";
import type { Book } from "../../../lessons/rules/book";
import { Rulebook } from "../../../lessons/rules/Rulebook";
import { chess } from "../chess";
import book from "./book.json";
import words from "./messages.json";

export default function RulesPage(): JSX.Element {
  return <Rulebook game={chess} engraver={menEngraver(chess)} book={book as Book<MenPlate>} words={words} />;
}
