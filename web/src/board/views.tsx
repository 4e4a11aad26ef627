// Which of the two views are shown.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { translator } from "../i18n/translate";
import { notice } from "../shell/notice";
import { preference } from "../shell/storage";
import { Choice } from "../ui/Choice";
import { useImport } from "../ui/useImport";
import { useMedia } from "../ui/useMedia";
import messages from "./messages.json";

const text = translator(messages);

const VIEWS = ["flat", "solid", "both"] as const;
export type Views = (typeof VIEWS)[number];

const ROOM_FOR_BOTH = "(min-width: 72rem)";

const wanted = preference<Views>("view", VIEWS, "both");
export const seeThrough = preference<"on" | "off">("see-through", ["on", "off"], "off");

/** Set when the 3D view could not start. Choosing it again tries again. */
const solidUnavailable = signal(false);

export function giveUpSolid(): void {
  solidUnavailable.value = true;
  notice.value = { text: () => text("noSolid") };
}

/** Loads a 3D view's code, and falls back on the flat view if it will not come. */
export function useSolid<Module>(load: () => Promise<Module>): Module | null {
  const { module, failed } = useImport(load);
  useLayoutEffect(() => {
    if (failed) giveUpSolid();
  }, [failed]);
  return module;
}

export function showViews(views: Views): void {
  wanted.value = views;
  solidUnavailable.value = false;
}

export function useShownViews(): Views {
  const roomForBoth = useMedia(ROOM_FOR_BOTH);
  return solidUnavailable.value || (wanted.value === "both" && !roomForBoth) ? "flat" : wanted.value;
}

export function ViewChoice(): JSX.Element {
  const offered = useMedia(ROOM_FOR_BOTH) ? VIEWS : VIEWS.filter((views) => views !== "both");
  return (
    <Choice
      bare
      label={text("view")}
      value={useShownViews()}
      options={offered.map((value) => ({ value, label: text(value) }))}
      onChange={showViews}
    />
  );
}
