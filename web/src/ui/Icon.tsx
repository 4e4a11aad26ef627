import type { JSX } from "preact";

/** Strokes on a 24 by 24 grid. */
const ICONS = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  pointer: "M6 3v15l4.2-3.8L13 21l2.8-1.2-2.8-6.6h5.5z",
  eraser: "M20 20H8.5L3.5 15 14 4.5l7 7-8.5 8.5M8 10.5l7 7",
  star: "M12 3l2.7 6 6.3.6-4.8 4.3 1.5 6.4-5.7-3.4-5.7 3.4 1.5-6.4L3 9.6 9.3 9z",
  turn: "M6 20V10a5 5 0 0 1 10 0v9M12 15l4 4 4-4",
  copy: "M9 9h11v11H9zM15 5V4H4v11h1",
  warning: "M12 4 2.5 20h19zM12 10v4.5M12 17.4v.1",
  hint: "M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  why: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.3 9.6a2.7 2.7 0 1 1 4.2 2.2c-1 .7-1.5 1.1-1.5 2.1M12 16.9v.1",
  restart: "M19.5 9A8 8 0 1 0 20 13M20 4v5h-5",
  first: "M6 6v12M18 6l-7 6 7 6",
  previous: "M15 6l-7 6 7 6",
  next: "M9 6l7 6-7 6",
  last: "M18 6v12M6 6l7 6-7 6",
  left: "M19 12H5M11 6l-6 6 6 6",
  right: "M5 12h14M13 6l6 6-6 6",
  up: "M12 19V5M6 11l6-6 6 6",
  down: "M12 5v14M6 13l6 6 6-6",
  centre: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M12 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2",
  flip: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  menu: "M4 6h16M4 12h16M4 18h16",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  eye: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12M12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  layers: "M12 4l9 5-9 5-9-5zM3 15l9 5 9-5",
  grid: "M4 5h16v14H4zM4 12h16M9.3 5v14M14.7 5v14",
  fold: "M3 7l6-3 6 3 6-3v13l-6 3-6-3-6 3zM9 4v13M15 7v13",
  square: "M5 5h14v14H5z",
  hexagon: "M7.5 4h9l4.5 8-4.5 8h-9L3 12z",
  chart: "M4 4v16h16M8 15l3.5-5 3.5 3 5-7",
  graph: "M12 3a2 2 0 1 0 .01 0M5 16a2 2 0 1 0 .01 0M19 16a2 2 0 1 0 .01 0M11 7l-5 9M13 7l5 9M7 18h10",
  play: "M7 5v14l12-7z",
  rewind: "M17 5v14L5 12z",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  move: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  pause: "M8 5v14M16 5v14",
  ladder: "M7 3v18M17 3v18M7 7h10M7 12h10M7 17h10",
  blocks: "M4 13h7v7H4zM13 13h7v7h-7zM8.5 4h7v7h-7z",
  crystal: "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
  book: "M12 6.5C10 5 7 4.5 3 5v13.5c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5V5c-4-.5-7 0-9 1.5V20",
  code: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  trash: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  zoom: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5 20 20M8 10.5h5M10.5 8v5",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  check: "M5 13l4 4L19 7",
  close: "M6 6l12 12M18 6 6 18",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  flag: "M5 21V4M5 4c5-3 8 4 14 1v9c-6 3-9-4-14-1",
  equal: "M5 9h14M5 15h14",
  link: "M10 14a4.5 4.5 0 0 0 6 0l3.5-3.5a4.2 4.2 0 0 0-6-6l-1 1M14 10a4.5 4.5 0 0 0-6 0l-3.5 3.5a4.2 4.2 0 0 0 6 6l1-1",
  people:
    "M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2 20c0-8 14-8 14 0M16 4.5a3.3 3.3 0 0 1 0 6M18.5 14.5c2 1 3.5 2.5 3.5 5.5",
  globe: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  contrast: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18v18M12 7.5h7.5M12 12h9M12 16.5h7.5",
} as const;

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
