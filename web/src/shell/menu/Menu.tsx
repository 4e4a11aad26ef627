import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Icon } from "../../ui/Icon";
import { useMedia } from "../../ui/useMedia";
import { path } from "../router";
import { Dropdown } from "./Dropdown";
import { GROUPS, LONE_LINKS, labelOf, linkFor, text } from "./entries";
import { Links } from "./Links";
import "./menu.css";

const ID = "site-menu";

/** The site's links: a row of menus on a wide screen, and a sheet behind one button on a narrow one. */
export function Menu(): JSX.Element {
  return useMedia("(width >= 60rem)") ? <Row /> : <Sheet />;
}

function Row(): JSX.Element {
  return (
    <nav class="menu-row" aria-label={text("menu")}>
      {GROUPS.map((group) => (
        <Dropdown key={group.name} {...group} />
      ))}
      <Links links={LONE_LINKS} />
    </nav>
  );
}

function Sheet(): JSX.Element {
  const sheet = useRef<HTMLDivElement>(null);
  const close = () => sheet.current?.togglePopover(false);
  const current = linkFor(path.value);
  return (
    <nav class="menu-sheet" aria-label={text("menu")}>
      <button type="button" popovertarget={ID}>
        <Icon name="menu" />
        <span class="visually-hidden">{text("menu")} </span>
        {current && <span>{labelOf(current)}</span>}
      </button>
      <div id={ID} ref={sheet} popover="auto">
        <Links links={LONE_LINKS} onFollow={close} />
        {GROUPS.map(({ name, links }) => (
          <section key={name}>
            <h2>{text(name)}</h2>
            <Links links={links} onFollow={close} />
          </section>
        ))}
      </div>
    </nav>
  );
}
