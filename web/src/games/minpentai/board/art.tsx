// The pieces, each drawn round the origin in a box 100 wide. Every seat has shapes of its own as well as a colour.
import type { ComponentChildren, JSX } from "preact";
import type { Kind } from "./scene";
import "./art.css";

interface TowerShape {
  body: string;
  roof: string;
  light: string;
}

/** A pagoda, a round lantern, a spire and a gatehouse. */
const TOWERS: readonly TowerShape[] = [
  {
    body: "M-19 8h38v27h7v8h-52v-8h7zM-13-20h26V0h-26z",
    roof: "M-40 2q7 12 18 10h44q11 2 18-10Q22 6 14-6h-28Q-22 6-40 2zM-31-26q6 11 15 9h32q9 2 15-9Q10-22 0-45-10-22-31-26z",
    light: "M-8 35v-9a8 8 0 0 1 16 0v9zM-5-14H5v6H-5z",
  },
  {
    body: "M-15-21C-39-14-39 24-15 31h30C39 24 39-14 15-21z",
    roof: "M-33-27q6 10 16 9h34q10 1 16-9Q9-25 0-45-9-25-33-27zM-16 29h32l7 14h-46z",
    light: "M0-13Q17-4 14 7 12 18 0 24-12 18-14 7-17-4 0-13z",
  },
  {
    body: "M-16 2h32l7 41h-46z",
    roof: "M0-47Q7-16 34 1 18 13 0 8-18 13-34 1-7-16 0-47z",
    light: "M0 15l11 21h-22z",
  },
  {
    body: "M-22-16h44l5 59h-54z",
    roof: "M-32-40h14v11h11v-11H7v11h11v-11h14v28h-64z",
    light: "M-5-2H5V9h10v10H5v13H-5V19h-10V9h10z",
  },
];

/** A dart, an arrow, a swift and a chevron, all flying right. Each is a whole and its shaded half. */
const GLIDERS: readonly (readonly [string, string])[] = [
  ["M40 0-33 30-17 0-33-30z", "M40 0-33 30-17 0z"],
  ["M43 0-13 32-7 8-37 14-30 0-37-14-7-8-13-32z", "M43 0-13 32-7 8-37 14-30 0z"],
  ["M39 0Q22 31-26 35-7 21-7 8L-36 0-7-8Q-7-21-26-35 22-31 39 0z", "M39 0Q22 31-26 35-7 21-7 8L-36 0z"],
  ["M39 0 6 30h-38L-6 0-32-30H6z", "M39 0 6 30h-38L-6 0z"],
];

/** What is stamped on a seat's squares. */
const EMBLEMS = [
  "M-13 0a13 13 0 0 0 26 0 13 13 0 0 0-26 0",
  "M0-17 17 0 0 17-17 0z",
  "M0-15 16 13h-32z",
  "M-5-15H5v10h10V5H5v10H-5V5h-10V-5h10z",
];

const ROCKS = [
  [
    "M-40 22-33-12-12-35 17-31 38-4 41 24 20 38-22 38z",
    "M-33-12-12-35 17-31 10-6-14 2z",
    "M10-6 38-4 41 24 20 38 2 38z",
  ],
  ["M-41 16-30-22 2-38 30-24 41 10 30 36-26 38z", "M-30-22 2-38 30-24 6-8-19-3z", "M6-8 30-24 41 10 30 36 10 37z"],
] as const;

export function Tower({ seat }: { seat: number }): JSX.Element {
  const shape = TOWERS[seat];
  return (
    <>
      <ellipse class="mp-shadow" cy="41" rx="35" ry="7" />
      <path class="mp-body deep" d={shape?.body} />
      <path class="mp-body" d={shape?.roof} />
      <path class="mp-light" d={shape?.light} />
    </>
  );
}

export function Glider({ seat }: { seat: number }): JSX.Element {
  const [whole, half] = GLIDERS[seat] ?? [];
  return (
    <>
      <path class="mp-body" d={whole} />
      <path class="mp-shade" d={half} />
    </>
  );
}

function Square({ seat, cracked }: { seat: number; cracked?: boolean }): JSX.Element {
  return cracked ? (
    <>
      <path class="mp-body deep" d="M-34-29q0-5 5-5H2L-8-14 4-2-10 14-4 36h-25q-5 0-5-5z" />
      <path class="mp-body deep" d="M12-31h11l13 14V31q0 5-5 5H6L0 16 14-1 2-13z" />
      <path class="mp-stamp" d={EMBLEMS[seat]} transform="translate(-19 -2) scale(.55)" />
    </>
  ) : (
    <>
      <rect class="mp-body deep" x="-34" y="-34" width="68" height="70" rx="7" />
      <rect class="mp-stamp" x="-28" y="-28" width="56" height="54" rx="4" />
      <path class="mp-shade strong" d={EMBLEMS[seat]} transform="translate(0 -1)" />
    </>
  );
}

export function Rock({ variant = 0 }: { variant?: number }): JSX.Element {
  const [whole, top, side] = ROCKS[variant % 2 ? 1 : 0];
  return (
    <>
      <ellipse class="mp-shadow" cy="35" rx="45" ry="10" />
      <path class="mp-rock" d={whole} />
      <path class="mp-facet" d={top} />
      <path class="mp-shade" d={side} />
    </>
  );
}

export function PieceArt({ kind, seat }: { kind: Kind; seat: number }): JSX.Element {
  if (kind === "tower") return <Tower seat={seat} />;
  if (kind === "glider") return <Glider seat={seat} />;
  return <Square seat={seat} cracked={kind === "cracked"} />;
}

function Icon({ seat, children }: { seat?: number; children: ComponentChildren }): JSX.Element {
  return (
    <svg class="mp-icon" data-seat={seat} viewBox="-50 -50 100 100" aria-hidden="true">
      {children}
    </svg>
  );
}

/** A piece beside text. */
export function PieceIcon({ kind, seat = 0 }: { kind: Kind | "rock"; seat?: number }): JSX.Element {
  return <Icon seat={seat}>{kind === "rock" ? <Rock /> : <PieceArt kind={kind} seat={seat} />}</Icon>;
}
