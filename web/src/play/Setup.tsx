import type { JSX } from "preact";
import { translator } from "../i18n/translate";
import { SurfaceChoice } from "../surfaces/SurfaceChoice";
import { surfaceNamed } from "../surfaces/surfaces";
import { Choice } from "../ui/Choice";
import messages from "./messages.json";
import { LEVELS, level, seat } from "./preferences";
import { MODES, type Slot } from "./saves";
import type { Table } from "./table";

const text = translator(messages);

/** Each surface, size and opponent keeps a game of its own, so choosing one loses nothing. */
export function Setup({ table }: { table: Table }): JSX.Element {
  const { kind, game } = table;
  const { slot } = game;
  const change = (part: Partial<Slot>) => table.switchTo({ ...slot, ...part });
  const { size } = slot;
  const sizes = [...new Set(size ? [...(kind.sizes?.offered ?? []), size] : [])].sort((a, b) => a - b);
  return (
    <section class="setup" aria-label={text("setup")}>
      <SurfaceChoice
        surfaces={kind.surfaces}
        ground={kind.ground}
        value={surfaceNamed(slot.surface)}
        onChange={(surface) => change({ surface })}
      />
      <Choice
        class={size || kind.Preferences ? undefined : "alone"}
        label={text("opponent")}
        value={slot.mode}
        options={MODES.map((value) => ({ value, label: text(value) }))}
        onChange={(mode) => change({ mode })}
      />
      {size && (
        <Choice
          label={text("size")}
          value={size}
          options={sizes.map((value) => ({ value, label: text("sizeBy", { size: value }), content: value }))}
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
    </section>
  );
}
