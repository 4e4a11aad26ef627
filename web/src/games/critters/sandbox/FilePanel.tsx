import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { copyFrom } from "../../../ui/copy";
import { FileButton } from "../../../ui/FileButton";
import { IconButton } from "../../../ui/IconButton";
import { saveFile } from "../../../ui/save-file";
import type { Sandbox } from "./sandbox";
import { text } from "./wording";

export function FilePanel({ sandbox }: { sandbox: Sandbox }): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const download = () =>
    sandbox.export((rle, { generation }) =>
      saveFile(`critters-${generation}.rle`, new Blob([rle], { type: "application/octet-stream" })),
    );
  const copy = () =>
    sandbox.export((rle) => {
      if (field.current) field.current.value = rle;
      copyFrom(field.current, () => text("copied"));
    });
  return (
    <div class="panel">
      <div class="sandbox-row">
        <FileButton label={text("import")} onChoose={(file) => sandbox.open(file)} />
        <IconButton labelled icon="download" label={text("export")} onClick={download} />
      </div>
      <details>
        <summary>{text("asText")}</summary>
        <textarea
          ref={field}
          class="field"
          rows={4}
          spellcheck={false}
          aria-label={text("pattern")}
          placeholder={text("pattern")}
        />
        <div class="sandbox-row">
          <IconButton
            labelled
            icon="check"
            label={text("load")}
            onClick={() => sandbox.open(new Blob([field.current?.value ?? ""]))}
          />
          <IconButton labelled icon="copy" label={text("copy")} onClick={copy} />
        </div>
        <p>{text("shortcuts")}</p>
      </details>
    </div>
  );
}
