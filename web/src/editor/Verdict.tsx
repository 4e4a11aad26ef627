// What the rules make of the position, and the ways to play it if they allow that.
import type { JSX } from "preact";
import { translator } from "../i18n/translate";
import type { MenGame } from "../play/men/men-game";
import { explain, Refused } from "../rules/refusal";
import { href } from "../shell/router";
import { Icon } from "../ui/Icon";
import type { Moment } from "./editor";
import messages from "./messages.json";

const text = translator(messages);

/** The most squares that a fault names. */
const NAMED = 4;

interface Props {
  game: MenGame;
  now: Moment;
}

export function Verdict({ game, now }: Props): JSX.Element {
  const objection = objectionTo(game, now);
  return (
    <p class={objection ? "editor-verdict faulty" : "editor-verdict"} role="status">
      <Icon name={objection ? "warning" : "check"} />
      <span>{objection ?? text("ready", { side: game.seatName(now.draft.toMove) })}</span>
    </p>
  );
}

function objectionTo(game: MenGame, { fault, result, culprits, layout }: Moment): string | null {
  if (result) return text("over", { cause: game.explainEnd(result.reason) ?? "" });
  if (!fault) return null;
  // A side may go without a king in shogi, as in a mating problem.
  const cause = explain(new Refused(fault), game.handRoles && { start_kings: messages.twoKings });
  if (culprits.length === 0 || culprits.length > NAMED) return cause;
  return text("faultAt", { cause, squares: culprits.map((cell) => layout.names[cell]).join(text("comma")) });
}

export function PlayLinks({ game, now }: Props): JSX.Element {
  const from = { surface: now.layout.surface, start: now.position };
  const links = {
    computer: href(game.name, { ...from, mode: "computer" }),
    friend: href(game.name, { ...from, mode: "friend" }),
    online: href("lobby", { game: game.name, ...from }),
  };
  const playable = !now.fault && !now.result;
  return (
    <fieldset class="editor-play">
      <legend>{text("play")}</legend>
      <div class="editor-buttons">
        {(["computer", "friend", "online"] as const).map((way) => (
          <a
            key={way}
            class={way === "computer" ? "button primary" : "button"}
            href={playable ? links[way] : undefined}
            role={playable ? undefined : "link"}
            aria-disabled={!playable}
          >
            {text(way)}
          </a>
        ))}
      </div>
    </fieldset>
  );
}
