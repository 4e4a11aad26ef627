import type { JSX } from "preact";
import { useState } from "preact/hooks";
import goTitles from "../games/go/titles/messages.json";
import gomokuText from "../games/gomoku/messages.json";
import { translate } from "../i18n/translate";
import { href } from "../shell/router";
import { Choice } from "../ui/Choice";
import { text } from "./wording";
import type { Moment } from "./workshop";

const GAMES = { gomoku: gomokuText.name, go: goTitles.name };

export function PlayOn({ now: { draft, survey } }: { now: Moment }): JSX.Element {
  const [game, setGame] = useState<keyof typeof GAMES>("gomoku");
  const board = { surface: survey.surface, size: draft.size };
  const ways = [
    ["computer", href(game, { ...board, mode: "computer" })],
    ["friend", href(game, { ...board, mode: "friend" })],
    ["online", href("lobby", { game, ...board })],
  ] as const;
  return (
    <div class="gluing-play">
      <Choice
        label={text("play")}
        value={game}
        options={(["gomoku", "go"] as const).map((value) => ({ value, label: translate(GAMES[value]) }))}
        onChange={setGame}
      />
      <div>
        {ways.map(([way, url]) => (
          <a
            key={way}
            class={way === "computer" ? "button primary" : "button"}
            href={survey.fault ? undefined : url}
            aria-disabled={Boolean(survey.fault)}
          >
            {text(way)}
          </a>
        ))}
      </div>
    </div>
  );
}
