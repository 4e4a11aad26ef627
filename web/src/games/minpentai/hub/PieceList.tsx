import type { JSX } from "preact";
import { translator } from "../../../i18n/translate";
import { PieceIcon } from "../board/art";
import messages from "./messages.json";

const text = translator(messages);

/** What each kind of piece does, in a line. */
export function PieceList({
  kinds,
  class: look,
}: {
  kinds: readonly ("tower" | "glider" | "square" | "rock")[];
  class: string;
}): JSX.Element {
  return (
    <ul class={look}>
      {kinds.map((kind) => (
        <li key={kind}>
          <PieceIcon kind={kind} />
          <p>
            <strong>{text(kind)}</strong> {text(`${kind}Text`)}
          </p>
        </li>
      ))}
    </ul>
  );
}
