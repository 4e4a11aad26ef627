import type { JSX } from "preact";
import type { Book } from "../../../lessons/men/book";
import { Rulebook } from "../../../lessons/men/Rulebook";
import { chess } from "../chess";
import book from "./book.json";
import words from "./messages.json";

export default function RulesPage(): JSX.Element {
  return <Rulebook game={chess} book={book as Book} words={words} />;
}
