import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { translator } from "../i18n/translate";
import { IconButton } from "../ui/IconButton";
import messages from "./messages.json";
import { notice } from "./notice";
import { path } from "./router";

const text = translator(messages);

const SHOWN_MS = 4000;
const SHOWN_WITH_ACTION_MS = 15000;

function dismiss(): void {
  notice.value = null;
}

export function Notices(): JSX.Element {
  const shown = notice.value;

  useEffect(() => dismiss, [path.value]);
  useEffect(() => {
    if (!shown || shown.error) return;
    const timer = setTimeout(dismiss, shown.action ? SHOWN_WITH_ACTION_MS : SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);

  return (
    <div class="notices" role="alert">
      {shown && (
        <div class={shown.error ? "notice error" : "notice"}>
          <p>
            {shown.text()}
            {shown.detail && <small lang="en">{shown.detail}</small>}
          </p>
          {shown.action && (
            <button
              type="button"
              class="button"
              onClick={() => {
                dismiss();
                shown.action?.run();
              }}
            >
              {shown.action.label()}
            </button>
          )}
          <IconButton icon="close" label={text("dismiss")} onClick={dismiss} />
        </div>
      )}
    </div>
  );
}
