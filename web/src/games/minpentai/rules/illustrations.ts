// The positions that illustrate the sections of rules.json.
export interface Illustration {
  /** The key of its caption. */
  name: "start" | "fog" | "destroy" | "crack" | "clash" | "mirror" | "swerve";
  /** Without one it is the start of a match. */
  position?: string;
  /** Whose eyes it is seen through, if not all is shown. */
  seat?: number;
  /** How far it can be played. One that can shows only the corner. */
  steps?: number;
}

export const CORNER = { width: 7, height: 5 };

/** A tower each, outside the corner, keeps the match from ending. */
function inCorner(
  name: Illustration["name"],
  rule: string,
  cyan: string,
  amber: string[],
  steps: number,
): Illustration {
  return { name, position: `rule=${rule} C=${cyan};T1,9 A=${[...amber, "T13,9"].join(";")}`, steps };
}

export const ILLUSTRATIONS: Record<string, readonly Illustration[]> = {
  board: [{ name: "start" }],
  step: [
    inCorner("destroy", "cost3", "G0,2:E", ["T5,2"], 6),
    inCorner("crack", "cost3", "G1,2:E", ["S4,2", "T5,2"], 12),
    inCorner("clash", "cost3", "G0,2:E", ["G6,2:W"], 4),
    inCorner("mirror", "diag", "G0,3:NE", ["T6,3"], 8),
  ],
  sight: [
    {
      name: "fog",
      position: "rule=cost3 step=24 C=T1,2;T4,6;T1,7 A=T10,1;T13,2;G6,8:W;T13,7 seenC=10,1@15;13,2@0;13,7@0",
      seat: 0,
    },
  ],
  variants: [inCorner("swerve", "swerve", "G5,0:S", ["T1,3"], 9)],
};
