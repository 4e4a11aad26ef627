import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { locale } from "../../../i18n/locale";
import { Choice } from "../../../ui/Choice";
import { IconButton } from "../../../ui/IconButton";
import { PlayButton } from "../../../ui/PlayButton";
import { Select } from "../../../ui/Select";
import type { Frame } from "../../../wire/lab";
import { FIELDS, FIGURES, type Lab } from "./lab";
import { text } from "./wording";

interface Props {
  lab: Lab;
  frame: Frame;
}

export function Timeline({ lab, frame }: Props): JSX.Element {
  const playing = lab.playing.value;
  const time = text("seconds", { seconds: lab.seconds.value.toFixed(1) });
  return (
    <div class="lab-timeline">
      <PlayButton playing={playing} onClick={() => lab.setPlaying(!playing)} />
      <input
        type="range"
        min={0}
        max={frame.period - 0.1}
        step={0.1}
        value={lab.seconds.value}
        aria-label={text("time")}
        aria-valuetext={time}
        onInput={({ currentTarget }) => {
          const seconds = currentTarget.valueAsNumber;
          lab.setPlaying(false);
          lab.goTo(seconds);
        }}
      />
      <span>{time}</span>
    </div>
  );
}

export function Pickers({ lab }: { lab: Lab }): JSX.Element {
  return (
    <div class="panel lab-pickers">
      <Choice
        label={text("field")}
        note={text(`${lab.field.value}Note`)}
        value={lab.field.value}
        options={FIELDS.map((value) => ({ value, label: text(value) }))}
        onChange={(field) => lab.setField(field)}
      />
      <Choice
        label={text("figure")}
        note={text(`${lab.figure.value}Note`)}
        value={lab.figure.value}
        options={FIGURES.map((value) => ({ value, label: text(value) }))}
        onChange={(figure) => lab.setFigure(figure)}
      />
    </div>
  );
}

const NO_CELL = -1;

/** The followed cell and its neighbours. The menu does for a keyboard what a tap on the board does. */
export function Follower({ lab, frame }: Props): JSX.Element {
  const followed = lab.followed.value ?? NO_CELL;
  const cell = frame.cells[followed];
  const name = (index: number) => `(${index % frame.width}, ${Math.floor(index / frame.width)})`;
  const menu = useMemo(
    () => (
      <Select
        label={text("follow")}
        value={followed}
        options={[
          { value: NO_CELL, label: text("noCell") },
          ...frame.cells.map((_, value) => ({ value, label: text("cell", { name: name(value) }) })),
        ]}
        onChange={(index) => (lab.followed.value = index === NO_CELL ? null : index)}
      />
    ),
    [followed, locale.value],
  );
  return (
    <div class="lab-follower">
      {menu}
      <IconButton
        labelled
        icon="graph"
        label={text("graph")}
        pressed={lab.graph.value}
        onClick={() => (lab.graph.value = !lab.graph.value)}
      />
      {cell ? (
        <p>
          {text("followed", { count: cell.neighbours.length, area: cell.area.toFixed(3) })}
          <small>{cell.neighbours.map(name).join(" ")}</small>
        </p>
      ) : (
        <p>
          {text("tap")}
          <small>{text("key")}</small>
        </p>
      )}
    </div>
  );
}
