import type { JSX } from "preact";

/** Stands for every custom board, since none has a shape: three charts in an L, with arrows. */
export function CustomPicture(): JSX.Element {
  return (
    <svg class="custom-picture" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M4 4h8v8h8v8H4zM4 12h8v8" fill="var(--board)" stroke="var(--board-line)" stroke-width="0.5" />
      <path d="M4 4h8M7 2.5 9 4 7 5.5M4 20h8M7 18.5 9 20 7 21.5" stroke="var(--seam-0)" />
      <path d="M4 12v8M2.5 15 4 17 5.5 15M20 12v8M18.5 17 20 15 21.5 17" stroke="var(--seam-1)" />
    </svg>
  );
}
