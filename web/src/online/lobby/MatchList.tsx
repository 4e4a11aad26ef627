import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { RoundLink } from "../../analysis/entry/RoundLink";
import { onlineGameNamed } from "../../games/online";
import { locale } from "../../i18n/locale";
import { translator } from "../../i18n/translate";
import { href } from "../../shell/router";
import { IconButton } from "../../ui/IconButton";
import type { Summary } from "../../wire/api";
import { isolated, playerNames } from "../wording";
import messages from "./messages.json";
import type { Listing } from "./useListing";

const text = translator(messages);

interface Props {
  title: string;
  empty: string;
  listing: Listing;
  /** The id of the guest's unfinished match. */
  own: string | null;
  /** Filters. */
  children?: ComponentChildren;
}

export function MatchList({ title, empty, listing: { page, turnTo }, own, children }: Props): JSX.Element {
  const id = useId();
  return (
    <section class="panel match-list" aria-labelledby={id}>
      <header>
        <h2 id={id}>{title}</h2>
        {children}
      </header>
      {page?.matches.length ? (
        <ul>
          {page.matches.map((match) => (
            <Entry key={`${match.id}/${match.round}`} match={match} own={match.id === own} />
          ))}
        </ul>
      ) : (
        <p>{page ? empty : text("loading")}</p>
      )}
      {page && page.pages > 1 && (
        <footer>
          <IconButton
            icon="previous"
            label={text("previousPage")}
            disabled={page.page <= 1}
            onClick={() => turnTo(page.page - 1)}
          />
          <span aria-live="polite">{text("pageOf", { page: page.page, pages: page.pages })}</span>
          <IconButton
            icon="next"
            label={text("nextPage")}
            disabled={page.page >= page.pages}
            onClick={() => turnTo(page.page + 1)}
          />
        </footer>
      )}
    </section>
  );
}

function Entry({ match, own }: { match: Summary; own: boolean }): JSX.Element {
  const game = onlineGameNamed(match.game);
  const [first = "", second] = playerNames(match).filter(Boolean).map(isolated);
  const details = game ? [game.title(), ...game.describe(match)] : [match.game];
  if (match.visibility === "private") details.push(text("private"));
  if (match.endedAt !== null) {
    details.push(new Date(match.endedAt).toLocaleDateString(locale.value, { month: "short", day: "numeric" }));
  }
  const state = stateOf(match, own);
  return (
    <li>
      <a href={href(`room/${match.id}`, match.result ? { round: match.round } : {})}>
        <span class="match-picture">{game && <game.Picture options={match.options} />}</span>
        <span class="match-words">
          <strong>{second ? text("versus", { first, second }) : first}</strong> <small>{details.join(" · ")}</small>
        </span>
        <span class={`match-state ${state}`}>{text(state)}</span>
      </a>
      {match.result && game?.hasAnalysisPage && (
        <RoundLink bare game={match.game} id={match.id} round={match.round} seat={match.seat} />
      )}
    </li>
  );
}

function stateOf({ result, seat, phase }: Summary, own: boolean): "won" | "lost" | "drawn" | "back" | "join" | "watch" {
  if (result) return result.winner === null ? "drawn" : result.winner === seat ? "won" : "lost";
  if (own || seat !== null) return "back";
  return phase === "waiting" ? "join" : "watch";
}
