import type { JSX } from "preact";
import { preference } from "../../../shell/storage";
import { Choice } from "../../../ui/Choice";
import { IconButton } from "../../../ui/IconButton";
import { useMedia } from "../../../ui/useMedia";
import { dayOf, MODES, type Mode, type Setup } from "../runs/run";
import { text } from "./wording";

const DEALS = ["daily", "open"] as const;

const deal = preference<(typeof DEALS)[number]>("tessera/deal", DEALS, "daily");
const mode = preference<Mode>("tessera/mode", MODES, "whole");

export function chosenSetup(): Setup {
  return { daily: deal.value === "daily", mode: mode.value };
}

export function StartCard({ loaded, onPlay }: { loaded: boolean; onPlay: () => void }): JSX.Element {
  const touch = useMedia("(pointer: coarse)");
  return (
    <section class="tessera-card panel">
      <Choice
        bare
        label={text("deal")}
        value={deal.value}
        options={DEALS.map((value) => ({ value, label: text(value) }))}
        onChange={(value) => {
          deal.value = value;
        }}
      />
      <Choice
        bare
        label={text("mode")}
        value={mode.value}
        options={MODES.map((value) => ({ value, label: text(value) }))}
        onChange={(value) => {
          mode.value = value;
        }}
      />
      <IconButton
        labelled
        primary
        icon="play"
        label={text(loaded ? "play" : "loading")}
        disabled={!loaded}
        onClick={onPlay}
      />
      <small>
        {text(`${deal.value}Note`, { day: dayOf(new Date()) })}
        <br />
        {mode.value === "front" && (
          <>
            {text("frontNote")}
            <br />
          </>
        )}
        {text(touch ? "steerByTouch" : "steerByKeys")}
      </small>
    </section>
  );
}
