import type { JSX } from "preact";
import { carry } from "./flat/men/carry";
import { PieceIcon } from "./flat/PieceIcon";
import { device, noteDevice } from "./flat/pointer";
import type { PickedBy, Piece } from "./scene";
import "./tray.css";

interface TrayItem<Key extends string = string> {
  key: Key;
  piece: Piece;
  /** Shown if it is more than one. With none, the piece is faint. */
  count?: number;
  label: string;
}

interface Props<Key extends string> {
  label: string;
  items: readonly TrayItem<Key>[];
  selected: Key | null;
  enabled: boolean;
  /** Whether a piece of which there are none may be picked too. */
  refillable?: boolean;
  flipped?: boolean;
  /** A drag is a "lift" here, and then a "drop" on the board. */
  onPick: (key: Key, by: PickedBy) => void;
}

/** A row of pieces off the board, such as a hand. */
export function Tray<Key extends string>(props: Props<Key>): JSX.Element {
  const { label, items, selected, enabled, refillable = false, flipped = false, onPick } = props;
  return (
    <fieldset class="tray" aria-label={label}>
      {items.map(({ key, piece, count = 1, label }) => {
        const open = enabled && (count > 0 || refillable);
        return (
          <button
            key={key}
            type="button"
            class={count > 0 ? undefined : "spent"}
            aria-label={label}
            title={label}
            data-count={count > 1 ? count : undefined}
            aria-pressed={key === selected}
            disabled={!open}
            onPointerDown={(event) => {
              noteDevice(event);
              if (open) carry(event, piece, flipped, () => onPick(key, "lift"));
            }}
            onKeyDown={(event) => event.key === "Escape" && selected !== null && onPick(selected, "keyboard")}
            onClick={({ detail }) => onPick(key, detail === 0 ? "keyboard" : device.value)}
          >
            <PieceIcon piece={piece} flipped={flipped} />
          </button>
        );
      })}
    </fieldset>
  );
}
