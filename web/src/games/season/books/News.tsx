import type { JSX } from "preact";
import { translator } from "../../../i18n/translate";
import { IconButton } from "../../../ui/IconButton";
import type { Cell } from "../../critters/board/cells";
import { Figure } from "../Figure";
import { Money, PlayMoney } from "../Money";
import { playerName, type Sitting } from "../sitting";
import messages from "./messages.json";

const text = translator(messages);

export function News({ sitting, onLook }: { sitting: Sitting; onLook: (at: Cell) => void }): JSX.Element {
  const { last, events } = sitting.view;
  return (
    <section class="season-box panel">
      <header class="season-row">
        <h2>{last ? text("lastBell", { number: last.number }) : text("noBell")}</h2>
        <PlayMoney />
      </header>
      {last && (
        <dl class="season-figures season-counts">
          <Figure label={text("weatherRams")}>{last.rams.length}</Figure>
          <Figure label={text("cracked")}>{last.cracked.length}</Figure>
          <Figure label={text("fell")}>{last.falls.length}</Figure>
        </dl>
      )}
      <ul class="season-list">
        {events.toReversed().map(({ time, player, verb, y, x, amount }) => (
          <li key={`${time} ${player} ${verb} ${y} ${x} ${amount}`}>
            <span class="words">{text(`did/${verb}`, { name: playerName(sitting, player) })}</span>
            <Money amount={amount} />
            <IconButton icon="eye" label={text("show")} disabled={y === 0} onClick={() => onLook({ y, x })} />
          </li>
        ))}
      </ul>
    </section>
  );
}
