import type { JSX } from "preact";
import { translator } from "../../i18n/translate";
import { isolated } from "../../online/wording";
import type { Class, ClassBoard } from "../../wire/api";
import messages from "./messages.json";
import type { Orders } from "./useOrders";

const text = translator(messages);

/** Ends an unfinished game as a win for one of its pupils. */
export function Award({ view, board, orders }: { view: Class; board: ClassBoard; orders: Orders }): JSX.Element {
  const pupils = board.pupils.flatMap((seated) => view.pupils.filter(({ number }) => number === seated));
  return (
    <fieldset class="award">
      <legend>{text("award")}</legend>
      {pupils.map(({ number, name }) => (
        <button
          key={number}
          type="button"
          class="button"
          onClick={() =>
            orders.ask({ type: "award", pupil: number }, text("awardTo", { name: isolated(name) }), text("awardNote"))
          }
        >
          <bdi>{name}</bdi>
        </button>
      ))}
    </fieldset>
  );
}
