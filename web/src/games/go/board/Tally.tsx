import type { JSX } from "preact";
import { StoneIcon } from "../../../board/flat/StoneArt";
import type { Owner } from "../../../board/scene";
import { translator } from "../../../i18n/translate";
import type { Count, Goban } from "../../../wire/diagram";
import { go } from "../go";
import messages from "./messages.json";

const text = translator(messages);

/** Each side's prisoners or, while there is a count, its area. Prisoners are no part of that. */
export function Tally({ goban, count }: { goban: Goban; count: Count | null }): JSX.Element {
  return (
    <ul class="go-tally" aria-label={text("score")}>
      {([0, 1] as const).map((seat) => (
        <li key={seat}>
          <StoneIcon owner={seat} />
          <span class="visually-hidden">{go.seatName(seat)} </span>
          {count ? <strong>{areaText(count, seat)}</strong> : text("prisoners", { count: goban.prisoners[seat] })}
        </li>
      ))}
    </ul>
  );
}

function areaText({ black, white, komi }: Count, seat: Owner): string {
  const count = seat === 0 ? black : white;
  if (seat === 0 || komi === 0) return text(count === 1 ? "onePoint" : "area", { count });
  return text("areaAndKomi", { count, sign: komi < 0 ? "−" : "+", komi: Math.abs(komi) });
}
