import { translator } from "../../i18n/translate";
import type { Cell, Scene } from "../scene";
import messages from "./messages.json";

const text = translator(messages);

/** What a screen reader adds of the chain on a cell, after the game's own words. */
export function chainText({ study }: Scene, cell: Cell): string {
  const chain = study?.chains.get(cell);
  if (!chain) return "";
  const [stones, liberties] = [chain.stones.length, chain.liberties.length];
  return (
    (stones > 1 ? text("chain", { stones }) : "") + text(liberties === 1 ? "oneLiberty" : "liberties", { liberties })
  );
}
