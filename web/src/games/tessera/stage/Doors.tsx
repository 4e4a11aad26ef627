import type { JSX } from "preact";
import { href } from "../../../shell/router";
import { Icon } from "../../../ui/Icon";
import { text } from "../wording";

/** The links to Tessera's other pages. */
export function Doors(): JSX.Element {
  return (
    <div class="tessera-actions">
      <a class="button" href={href("tessera/scores")}>
        <Icon name="star" />
        {text("scores")}
      </a>
      <a class="button" href={href("tessera/lab")}>
        <Icon name="hexagon" />
        {text("lab")}
      </a>
    </div>
  );
}
