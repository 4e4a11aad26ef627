import type { JSX } from "preact";
import { translator } from "../i18n/translate";
import { Choice } from "../ui/Choice";
import { BoardChoice } from "./BoardChoice";
import messages from "./messages.json";
import { LEVELS, level, seat } from "./preferences";
import { SizeChoice } from "./SizeChoice";
import { MODES, type Slot } from "./saves";
import type { Table } from "./table";

const text = translator(messages);

/** Each surface, size and opponent keeps a game of its own, so choosing one loses nothing. */
export function Setup({ table }: { table: Table }): JSX.Element {
  const { kind, game } = table;
  const { slot } = game;
  const change = (part: Partial<Slot>) => table.switchTo({ ...slot, ...part });
  const { size } = slot;
  const sizes = kind.sizesOn?.(slot.surface);
  return (
    <section class="setup" aria-label={text("setup")}>
      <BoardChoice game={kind} board={slot} onChange={change} />
      <Choice
        class={size || kind.Preferences ? undefined : "alone"}
        label={text("opponent")}
        value={slot.mode}
        options={MODES.map((value) => ({ value, label: text(value) }))}
        onChange={(mode) => change({ mode })}
      />
      {size && sizes && (
        <SizeChoice
          sizes={sizes}
          label={text("size")}
          value={size}
          squareText={(size) => text("sizeBy", { size })}
          onChange={(size) => change({ size })}
        />
      )}
      {kind.Preferences && <kind.Preferences />}
      {slot.mode === "computer" && (
        <>
          <Choice
            label={text("level")}
            note={text(`level${level.value}`)}
            value={level.value}
            options={LEVELS.map((value) => ({ value, label: text(`level${value}`), content: value }))}
            onChange={(value) => {
              level.value = value;
            }}
          />
          <Choice
            label={text("youPlay")}
            note={kind.seatName(game.save?.seat ?? seat.value)}
            value={game.save?.seat ?? seat.value}
            options={([0, 1] as const).map((value) => ({
              value,
              label: kind.seatName(value),
              content: <kind.SeatIcon seat={value} />,
            }))}
            onChange={(value) => table.changeSides(value)}
          />
        </>
      )}
      {kind.terms && <kind.terms.Fields draft={table.draft} onChange={(draft) => table.restart(draft)} />}
    </section>
  );
}
