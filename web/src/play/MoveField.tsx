import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GridGame } from "./grid-game";

interface Props {
  game: GridGame;
  open: boolean;
  /** How many moves have been made. */
  plies: number;
  onMove: (typed: string) => void;
}

/** Takes a typed move. What was typed waits in it while it is not `open`, and stays to be mended if it is refused. */
export function MoveField({ game, open, plies, onMove }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const sent = useRef<string | null>(null);
  useLayoutEffect(() => {
    if (input.current && input.current.value === sent.current) input.current.value = "";
    sent.current = null;
  }, [plies]);

  return (
    <input
      ref={input}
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
        sent.current = field.value;
        field.select();
        onMove(field.value);
      }}
    />
  );
}
