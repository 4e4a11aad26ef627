import type { JSX } from "preact";
import { Choice } from "../../ui/Choice";
import { IconButton } from "../../ui/IconButton";
import { AXES, AXIS_NAMES, middleSlice, shifted } from "./crystal";
import type { LatticeProps } from "./props";
import { layerName, text } from "./wording";

/** Chooses the axis along which the lattice is cut, and the current layer. */
export function LayerBar({ crystal, slice }: Pick<LatticeProps, "crystal" | "slice">): JSX.Element {
  const { axis, level } = slice.value;
  const stepper = (icon: "down" | "up", by: number) => (
    <IconButton
      icon={icon}
      label={text(icon)}
      disabled={shifted(crystal, slice.value, by).level === level}
      onClick={() => {
        slice.value = shifted(crystal, slice.value, by);
      }}
    />
  );
  return (
    <div class="layer-bar">
      <Choice
        bare
        label={text("axis")}
        value={axis}
        options={AXES.map((value) => ({ value, label: AXIS_NAMES[value] }))}
        onChange={(chosen) => {
          slice.value = middleSlice(crystal, chosen);
        }}
      />
      {stepper("down", -1)}
      <input
        type="range"
        min={crystal.low[axis]}
        max={crystal.high[axis]}
        value={level}
        aria-label={text("layer")}
        aria-valuetext={layerName(slice.value)}
        onInput={({ currentTarget }) => {
          slice.value = { axis, level: currentTarget.valueAsNumber };
        }}
      />
      {stepper("up", 1)}
      <span class="layer-name">{layerName(slice.value)}</span>
    </div>
  );
}
