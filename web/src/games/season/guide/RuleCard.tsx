import type { JSX } from "preact";
import { lookUp, translator } from "../../../i18n/translate";
import { href } from "../../../shell/router";
import { cardName } from "../../critters/card-name";
import { PieceIcon } from "../art/Mark";
import { type Card, cardNamed } from "./cards";
import messages from "./messages.json";
import "./guide.css";

const text = translator(messages);

const PIECES = ["sigil", "post", "glider", "ram"] as const;

/** A season's rule, its pieces, and what they do in the five experiments. */
export function RuleCard({ name }: { name: string }): JSX.Element {
  const card = cardNamed(name);
  return (
    <section class="season-box season-card panel">
      <h2>{text("ruleCard", { name: cardName(name) })}</h2>
      {card && <Report card={card} />}
      <a class="season-note" href={href("critters/maths")}>
        {text("toMaths")}
      </a>
    </section>
  );
}

function Report({ card }: { card: Card }): JSX.Element {
  return (
    <>
      <ul class="season-pieces season-note">
        {PIECES.map((piece) => (
          <li key={piece}>
            <PieceIcon rows={card.pieces[piece]} />
            {text(piece)}
          </li>
        ))}
      </ul>
      <p class="season-note">{text("census", { rule: card.rule.join(" "), census: card.census.join(", ") })}</p>
      <table class="season-table">
        <caption class="visually-hidden">{text("experiments")}</caption>
        <tbody>
          {card.findings.map(({ experiment, measure, count, of }) => (
            <tr key={experiment + measure}>
              <td>{experiment}</td>
              <th scope="row" class="words">
                {lookUp(messages, `${experiment}/${measure}`) ?? measure}
              </th>
              <td>{text("countOf", { count, of })}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
