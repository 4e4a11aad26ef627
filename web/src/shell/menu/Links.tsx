import type { JSX } from "preact";
import { href, path } from "../router";
import { type Link, labelOf, linkFor } from "./entries";

export function Links({ links, onFollow }: { links: readonly Link[]; onFollow?: () => void }): JSX.Element {
  const current = linkFor(path.value);
  return (
    <ul>
      {links.map((link) => (
        <li key={link[0]}>
          <a href={href(link[0])} aria-current={link === current ? "page" : undefined} onClick={onFollow}>
            {labelOf(link)}
          </a>
        </li>
      ))}
    </ul>
  );
}
