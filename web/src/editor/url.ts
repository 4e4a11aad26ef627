// The URL holds the position, as in ?surface=klein&position=<FEN>, and the editor follows it.
import { effect } from "@preact/signals";
import type { Listing } from "../play/grid-game";
import { reportUnknownSurface, slotFrom } from "../play/slot-url";
import { href, path, query, replaceUrl } from "../shell/router";
import type { Editor } from "./editor";

function openFromUrl(game: Listing, editor: Editor): void {
  const position = query.value.get("position") ?? "";
  // A bare FEN most likely comes from a program that knows only the plane.
  const surface = position && !query.value.has("surface") ? "plane" : slotFrom(game, query.value).surface;
  reportUnknownSurface(game, query.value);
  const now = editor.now.peek();
  if (now?.position !== position || now.layout.surface !== surface) void editor.open(surface, position);
}

/** Keeps the URL and the editor in step. Returns what stops that. */
export function bindToUrl(game: Listing, editor: Editor): () => void {
  const page = `${game.name}/editor`;
  const stops = [
    effect(() => {
      if (path.value === page) openFromUrl(game, editor);
    }),
    editor.now.subscribe((now) => {
      if (now && path.value === page) replaceUrl(href(page, { surface: now.layout.surface, position: now.position }));
    }),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
