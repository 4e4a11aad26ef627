// Handicap and komi. A draft has the number of stones, and a record the position that they make.

import type { JSX } from "preact";
import { translator } from "../../../i18n/translate";
import { newRecord, type Options, type Terms, type TermsProps } from "../../../play/grid-game";
import { rules } from "../../../rules/client";
import { offeredWith } from "../../../ui/offered";
import { Select } from "../../../ui/Select";
import type { GoRequest } from "../../../wire/bridge";
import { evenKomi, HANDICAP_KOMI, KOMIS, PLANE_KOMI } from "./komi";
import messages from "./messages.json";
import "./terms.css";

const text = translator(messages);

const HANDICAPS = [0, 2, 3, 4, 5, 6, 7, 8, 9];

function usualOn(surface: string): Options {
  return { scoring: "agreed", komi: evenKomi(surface) };
}

/** A start is a handicap if it has a few black stones and no others, with White to move. */
function handicapOf({ start }: Options): number {
  const stones = /^([^;]+);;w$/.exec(String(start))?.[1]?.split(" ").length ?? 0;
  return HANDICAPS.includes(stones) ? stones : 0;
}

function Fields({ draft, onChange, online }: TermsProps): JSX.Element {
  const handicap = Number(draft.handicap ?? 0);
  const even = evenKomi(String(draft.surface));
  const komi = Number(draft.komi ?? even);

  function changeHandicap(stones: number): void {
    const { komi: _, ...rest } = draft;
    onChange({ ...rest, handicap: stones, ...(stones > 0 && { komi: handicap === 0 ? HANDICAP_KOMI : komi }) });
  }

  return (
    <div class="go-terms">
      <Select
        labelled
        label={text("handicap")}
        value={handicap}
        options={HANDICAPS.map((count) => ({ value: count, label: text(count ? "stones" : "even", { count }) }))}
        onChange={changeHandicap}
      />
      <Select
        labelled
        label={text("komi")}
        value={komi}
        options={offeredWith(KOMIS, komi).map((value) => ({ value, label: String(value) }))}
        onChange={(komi) => onChange({ ...draft, komi })}
      />
      {online && handicap > 0 && <p>{text("byLot")}</p>}
    </div>
  );
}

export const terms: Terms = {
  usualOn,
  draftOf(options) {
    const { surface, komi } = options;
    return { surface: String(surface), handicap: handicapOf(options), ...(komi !== undefined && { komi }) };
  },
  async settle({ handicap, ...chosen }, signal) {
    const options = { ...usualOn(String(chosen.surface)), ...chosen };
    if (!handicap) return options;
    const request: GoRequest = { record: newRecord("go", options), stones: Number(handicap) };
    return { ...options, start: await rules.ask<string>("go.handicap", request, signal) };
  },
  describe(options) {
    const count = handicapOf(options);
    const start = options.start ? [text(count ? "handicapOf" : "setPosition", { count })] : [];
    return [...start, text("komiOf", { komi: options.komi ?? PLANE_KOMI })];
  },
  Fields,
};
