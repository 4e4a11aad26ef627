// How a site is marked, on the board and in pictures. A shape tells whose it is, so that colour need not.

export type Owner = "own" | "person" | "simulated";
export type Condition = "standing" | "cracked" | "ruin";

/** Paths in cells, round the middle of a sigil. */
export const PLATES: Record<Owner, string> = {
  own: "M0-4.6 1.4-3.3H3.3V-1.4L4.6 0 3.3 1.4V3.3H1.4L0 4.6-1.4 3.3H-3.3V1.4L-4.6 0-3.3-1.4V-3.3H-1.4Z",
  person: "M-2-3.1H2Q3.1-3.1 3.1-2V2Q3.1 3.1 2 3.1H-2Q-3.1 3.1-3.1 2V-2Q-3.1-3.1-2-3.1Z",
  simulated: "M-2.9 0A2.9 2.9 0 1 0 2.9 0A2.9 2.9 0 1 0-2.9 0Z",
};
export const FREE = "M0-.9.9 0 0 .9-.9 0Z";
export const CRACK = "M1.6-3.8-.9-.7 1 .6-1.6 3.8";
export const RUIN = "M-2.8-2.8-1.5-1.5M2.8-2.8 1.5-1.5M2.8 2.8 1.5 1.5M-2.8 2.8-1.5 1.5";

/** The token of a sigil's colour. People take the seats' colours in turn, but for the one too like the reader's. */
export function inkOf(owner: Owner, player: number): string {
  if (owner === "person") return `seat-${[0, 2, 3][player % 3]}`;
  return `season-${owner}`;
}
