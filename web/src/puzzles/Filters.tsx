import type { JSX } from "preact";
import { SURFACES, surfaceText } from "../surfaces/surfaces";
import { Select } from "../ui/Select";
import { GAMES, PUZZLES } from "./bundle";
import { type Filter, filterFrom, GRADES, matching } from "./selection";
import { gradeText, puzzleText as text } from "./wording";

/** Offers only what some puzzle has, given the choices before it. */
export function Filters({ filter, onChange }: { filter: Filter; onChange: (filter: Filter) => void }): JSX.Element {
  const { game, surface } = filter;
  const select = (facet: keyof Filter, given: Filter, options: { value: string; label: string }[]) => (
    <Select
      labelled
      label={text(facet)}
      value={filter[facet] ?? ""}
      options={[
        { value: "", label: text("all") },
        ...options.filter(({ value }) => matching(PUZZLES, { ...given, [facet]: value }).length > 0),
      ]}
      onChange={(value) => onChange(filterFrom(PUZZLES, new URLSearchParams({ ...filter, [facet]: value })))}
    />
  );
  const games = GAMES.map(({ name, title }) => ({ value: name, label: title() }));
  const surfaces = SURFACES.map((value) => ({ value, label: surfaceText(value) }));
  const grades = GRADES.map((value) => ({ value, label: gradeText(Number(value)) }));
  return (
    <>
      {select("game", {}, games)}
      {select("surface", { game }, surfaces)}
      {select("grade", { game, surface }, grades)}
    </>
  );
}
