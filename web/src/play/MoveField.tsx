import type { JSX } from "preact";
import type { GridGame } from "./grid-game";

interface Props {
  game: GridGame;
  open: boolean;
  onMove: (typed: string) => void;
}

/** Takes a typed move. While it is not `open`, what was typed waits in it. */
export function MoveField({ game, open, onMove }: Props): JSX.Element {
  return (
    <input
      class="field"
      type="text"
      maxLength={20}
      autocomplete="off"
      autocapitalize="none"
      spellcheck={false}
      enterKeyHint="send"
      aria-label={game.say("typeMoveLabel")}
      placeholder={game.say("typeMove")}
      onKeyDown={({ key, isComposing, currentTarget: field }) => {
        if (key !== "Enter" || isComposing || !open || field.value.trim() === "") return;
        onMove(field.value);
        field.value = "";
      }}
    />
  );
}
