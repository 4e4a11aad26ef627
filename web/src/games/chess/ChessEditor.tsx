import type { JSX } from "preact";
import { EditorPage } from "../../editor/EditorPage";
import { chess } from "./chess";

export default function ChessEditor(): JSX.Element {
  return <EditorPage game={chess} />;
}
