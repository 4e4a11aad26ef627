import type { JSX } from "preact";
import type { Book } from "../../../lessons/rules/book";
import { Rulebook } from "../../../lessons/rules/Rulebook";
import { go } from "../go";
import book from "./book.json";
import words from "./messages.json";
import { engraver, type GoPlate } from "./plate";

export default function RulesPage(): JSX.Element {
  return <Rulebook game={go} engraver={engraver} book={book as Book<GoPlate>} words={words} />;
}
