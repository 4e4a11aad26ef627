import type { JSX } from "preact";
import { translator } from "../../i18n/translate";
import { IconButton } from "../../ui/IconButton";
import messages from "./messages.json";
import type { MoveInput } from "./useMoveInput";

const text = translator(messages);

export function ConfirmMove({ input }: { input: MoveInput }): JSX.Element {
  const label = text("confirm", { action: input.pending ?? "" });
  return (
    <>
      <IconButton labelled icon="close" label={text("cancel")} onClick={input.cancel} />
      <IconButton labelled primary icon="check" label={label} onClick={() => input.confirm()} />
    </>
  );
}
