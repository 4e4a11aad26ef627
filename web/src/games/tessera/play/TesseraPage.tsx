import type { JSX } from "preact";
import { translate } from "../../../i18n/translate";
import titles from "../titles/messages.json";

export default function TesseraPage(): JSX.Element {
  return <h1>{translate(titles.name)}</h1>;
}
