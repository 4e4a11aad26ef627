import type { JSX } from "preact";
import type { Book } from "../../../lessons/rules/book";
import { Rulebook } from "../../../lessons/rules/Rulebook";
import { shogi } from "../shogi";
import book from "./book.json";
import words from "./messages.json";

export default function RulesPage(): JSX.Element {
  return <Rulebook game={shogi} book={book as Book} words={words} />;
}
