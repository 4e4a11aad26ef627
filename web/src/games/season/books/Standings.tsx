import type { JSX } from "preact";
import { translator } from "../../../i18n/translate";
import { MarkIcon } from "../art/Mark";
import { Figure } from "../Figure";
import { Money, PlayMoney } from "../Money";
import { ownerOf, playerName, type Sitting, weightText } from "../sitting";
import messages from "./messages.json";

const text = translator(messages);

export function Standings({ sitting }: { sitting: Sitting }): JSX.Element {
  const { standings, wallet, chest, pot, seated, simulated, settlement } = sitting.view;
  const below = wallet && !standings.some(({ player }) => player === wallet.player) ? [wallet] : [];
  const rows = [...standings, ...below];
  return (
    <section class="season-standings season-box panel">
      <header class="season-row">
        <h2>{text(settlement ? "finalStandings" : "ifSettledNow")}</h2>
        <PlayMoney />
      </header>
      {!settlement && (
        <dl class="season-figures">
          <Figure label={text("chest")}>
            <Money amount={chest} />
          </Figure>
          <Figure label={text("pot")}>
            <Money amount={pot} />
          </Figure>
          <Figure label={text("crowd")}>{text("crowdOf", { seated, simulated })}</Figure>
        </dl>
      )}
      {rows.length === 0 ? (
        <p class="season-note">{text("nobody")}</p>
      ) : (
        <table class="season-table">
          <thead>
            <tr>
              <th scope="col">{text("rank")}</th>
              <th scope="col" class="words">
                {text("player")}
              </th>
              <th scope="col">{text("weight")}</th>
              <th scope="col">{text("net")}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ player, rank, weight, net }) => (
              <tr key={player} aria-current={player === wallet?.player ? "true" : undefined}>
                <td>{rank}</td>
                <th scope="row" class="words">
                  <MarkIcon owner={ownerOf(sitting, player)} player={player} /> {playerName(sitting, player)}
                </th>
                <td>{weightText(weight)}</td>
                <td>
                  <Money signed amount={net} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
