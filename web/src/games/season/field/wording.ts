import { translator } from "../../../i18n/translate";
import { playerName, type Sitting } from "../sitting";
import messages from "./messages.json";
import type { Site } from "./sites";

const text = translator(messages);

export function siteText(sitting: Sitting, { number, sigil }: Site): string {
  if (!sigil) return text("freeSite", { number });
  const values = { number, name: playerName(sitting, sigil.player), condition: text(sigil.condition) };
  return text(sigil.owner === "own" ? "ownSite" : "theirSite", values);
}
