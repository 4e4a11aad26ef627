import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { IconButton } from "./IconButton";

interface Props {
  label: string;
  primary?: boolean;
  onChoose: (file: File) => void;
}

export function FileButton({ label, primary, onChoose }: Props): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);

  function chosen({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const [file] = currentTarget.files ?? [];
    currentTarget.value = ""; // so that the same file, mended, can be chosen again
    if (file) onChoose(file);
  }

  return (
    <>
      <IconButton labelled primary={primary} icon="upload" label={label} onClick={() => picker.current?.click()} />
      <input ref={picker} type="file" hidden onChange={chosen} />
    </>
  );
}
