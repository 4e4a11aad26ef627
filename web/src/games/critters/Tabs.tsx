import type { JSX } from "preact";
import { translator } from "../../i18n/translate";
import { href } from "../../shell/router";
import messages from "./messages.json";
import "./tabs.css";

const text = translator(messages);

const PATHS = ["critters", "season", "critters/maths"] as const;

export function CrittersTabs({ current }: { current: (typeof PATHS)[number] }): JSX.Element {
  return (
    <nav class="critters-tabs" aria-label={text("tabs")}>
      {PATHS.map((path) => (
        <a key={path} href={href(path)} aria-current={path === current ? "page" : undefined}>
          {text(path)}
        </a>
      ))}
    </nav>
  );
}
