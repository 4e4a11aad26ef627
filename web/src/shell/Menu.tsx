import type { JSX } from "preact";
import { translate, translator } from "../i18n/translate";
import { PAGES } from "../pages";
import { Icon } from "../ui/Icon";
import messages from "./messages.json";
import { href, path } from "./router";

const text = translator(messages);

const ID = "site-menu";

/** The links to the games: a row on a wide screen, and behind a button on a narrow one. */
export function Menu(): JSX.Element {
  const [first] = path.value.split("/");
  const section = PAGES.find((page) => page.path === first)?.section ?? first;
  const current = PAGES.find((page) => page.path === section)?.menu;
  return (
    <nav aria-label={text("menu")}>
      <button type="button" popovertarget={ID}>
        <Icon name="menu" />
        <span class="visually-hidden">{text("menu")} </span>
        {current && translate(current)}
      </button>
      <div id={ID} popover="auto">
        {PAGES.map(
          (page) =>
            page.menu && (
              <a
                key={page.path}
                href={href(page.path)}
                aria-current={page.path === section ? "page" : undefined}
                onClick={({ currentTarget }) => currentTarget.parentElement?.togglePopover(false)}
              >
                {translate(page.menu)}
              </a>
            ),
        )}
      </div>
    </nav>
  );
}
