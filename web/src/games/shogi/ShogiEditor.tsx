import type { JSX } from "preact";
import { EditorPage } from "../../editor/EditorPage";
import { shogi } from "./shogi";

export default function ShogiEditor(): JSX.Element {
  return <EditorPage game={shogi} />;
}
