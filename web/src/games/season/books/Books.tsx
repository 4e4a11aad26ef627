import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { translator } from "../../../i18n/translate";
import { Choice } from "../../../ui/Choice";
import type { Cell } from "../../critters/board/cells";
import { HowToPlay, Legend } from "../guide/HowToPlay";
import { RuleCard } from "../guide/RuleCard";
import { Warning } from "../guide/Warning";
import { Invite } from "../room/Invite";
import type { SeasonProps } from "../sitting";
import { Forecast } from "./Forecast";
import { Market } from "./Market";
import messages from "./messages.json";
import { News } from "./News";
import { Standings } from "./Standings";
import "./books.css";

const text = translator(messages);

const BOOKS = ["standings", "news", "market", "rules"] as const;

export function Books({ room, sitting, onLook }: SeasonProps & { onLook: (at: Cell) => void }): JSX.Element {
  const { wallet, settlement, settings } = sitting.view;
  const [chosen, choose] = useState<(typeof BOOKS)[number] | null>(null);
  // Whoever has yet to play is shown the rules.
  const book = chosen ?? (wallet?.spent || settlement ? "standings" : "rules");
  return (
    <>
      <Choice
        bare
        label={text("books")}
        value={book}
        options={BOOKS.map((value) => ({ value, label: text(value) }))}
        onChange={choose}
      />
      {book === "standings" && <Standings sitting={sitting} />}
      {book === "standings" && !settlement && (
        <section class="season-box panel">
          <h2>{text("invite")}</h2>
          <Invite id={room.id} />
        </section>
      )}
      {book === "news" && <News sitting={sitting} onLook={onLook} />}
      {book === "market" && <Market room={room} sitting={sitting} />}
      {book === "market" && !settlement && <Forecast sitting={sitting} />}
      {book === "rules" && (
        <>
          <HowToPlay />
          <Warning />
          <RuleCard name={settings.card} />
          <Legend />
        </>
      )}
    </>
  );
}
