import type { JSX } from "preact";
import { LocalPage } from "../../play/LocalPage";
import { grid } from "./grid";

export default function GoPage(): JSX.Element {
  return <LocalPage kind={grid} />;
}
