import type { JSX } from "preact";
import { translator } from "../../../i18n/translate";
import type { View } from "../../../wire/minpentai";
import { PieceIcon } from "../board/art";
import { type Scene, towersOf } from "../board/scene";
import { seatName, stepText } from "../names";
import messages from "./messages.json";

const text = translator(messages);

interface Props {
  view: Pick<View, "seat" | "seats" | "lastStep" | "interval">;
  scene: Scene;
  /** The players, by seat, if they are to be called something else than their colours. */
  names?: readonly string[];
}

/** Each seat's towers, as far as they are known, and how far the match has run. */
export function Score({ view, scene, names }: Props): JSX.Element {
  const foggy = scene.sight.some((row) => row.includes("0"));
  return (
    <div class="mp-score">
      <ul aria-label={text("towers")}>
        {Array.from({ length: view.seats }, (_, seat) => {
          const out = scene.out.includes(seat);
          const unsure = foggy && seat !== view.seat && !out;
          const [name, towers] = [names?.[seat] ?? seatName(seat), towersOf(scene, seat)];
          const told = text(out ? "isOut" : unsure ? "knownTowers" : "hasTowers", { name, towers });
          return (
            <li key={seat} class={out ? "out" : undefined} title={told}>
              <PieceIcon kind="tower" seat={seat} />
              <span aria-hidden="true">
                <span class="mp-score-name">{name}</span>
                <b>{unsure ? `${towers}?` : towers}</b>
              </span>
              <span class="visually-hidden">{told}</span>
            </li>
          );
        })}
      </ul>
      <p class="mp-steps">
        <span class="mp-steps-long">{stepText(scene.step, view.lastStep)}</span>
        <span class="mp-steps-bar" aria-hidden="true">
          {Array.from({ length: view.lastStep / view.interval }, (_, turn) => (
            <i key={turn} style={{ "--done": Math.max(0, Math.min(1, scene.step / view.interval - turn)) }} />
          ))}
        </span>
      </p>
    </div>
  );
}
