import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { translate } from "../../../i18n/translate";
import { href } from "../../../shell/router";
import { copyFrom } from "../../../ui/copy";
import { dayOf, type Run, setupOf } from "../runs/run";
import titles from "../titles/messages.json";
import { duration, setupName } from "../wording";
import { text } from "./wording";

/** A run in a few lines, which go to the clipboard as they appear. */
export function SharedResult({ run }: { run: Run }): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => copyFrom(field.current, () => text("copied")), []);
  const { score, longest, cuts } = run;
  const result = text("shared", {
    name: translate(titles.name),
    day: dayOf(run.started),
    setup: setupName(setupOf(run)),
    time: duration(run.steps),
    score,
    longest,
    cuts,
  });
  return (
    <textarea
      ref={field}
      class="field"
      readOnly
      rows={4}
      aria-label={text("result")}
      value={`${result}\n${location.origin}${href("tessera")}`}
    />
  );
}
