import type { JSX } from "preact";
import { LocalPage } from "../../play/LocalPage";
import { gomoku } from "./gomoku";

export default function GomokuPage(): JSX.Element {
  return <LocalPage kind={gomoku} />;
}
