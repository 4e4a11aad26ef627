// The URL holds the position, as in ?surface=klein&size=9&position=h2+i2;e5, and the page follows it.
import { effect, type Signal, untracked } from "@preact/signals";
import { path, query, replaceUrl } from "../../../shell/router";
import { GOMOKU_SURFACES, type GomokuSurface } from "../surfaces";
import type { Bench } from "./bench";
import examples from "./examples.json";
import { linkTo, PAGE, positionOf } from "./link";

/** That of a game which names none. */
const USUAL_SIZE = 15;
const EMPTY = { size: 9, position: "" };

export function gomokuSurface(name: string | null | undefined): GomokuSurface {
  return GOMOKU_SURFACES.find((surface) => surface === name?.trim().toLowerCase()) ?? "plane";
}

/** Keeps the URL and the page in step. A link that is refused gives an empty board. Returns what stops that. */
export function bindToUrl(
  bench: Bench,
  surface: Signal<GomokuSurface>,
  onRefused: (error: unknown) => void,
): () => void {
  function open(asked: URLSearchParams): void {
    const example = asked.has("position") || asked.has("size") ? undefined : examples[0];
    const size = example?.size ?? Number(asked.get("size") ?? USUAL_SIZE);
    const position = example?.position ?? asked.get("position") ?? "";
    const now = bench.judged.value;
    surface.value = gomokuSurface(asked.get("surface") ?? example?.surface);
    if (now?.size === size && positionOf(now) === position) return;
    // What is not a small whole number could not be sent, so it goes as one that the rules will refuse.
    bench.open({ size: size === (size & 0xff) ? size : 0, position }).catch((error) => {
      onRefused(error);
      return bench.judged.value ? undefined : bench.open(EMPTY).catch(onRefused);
    });
  }

  let written = "";
  const stops = [
    effect(() => {
      const asked = query.value;
      if (path.value === PAGE && asked.toString() !== written.split("?")[1]) untracked(() => open(asked));
    }),
    effect(() => {
      const [judged, chosen] = [bench.judged.value, surface.value];
      if (!judged || path.peek() !== PAGE) return;
      written = untracked(() => linkTo(judged, chosen));
      untracked(() => replaceUrl(written));
    }),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
