import { PIECES } from "./pieces";

/** Where the music is. Its JSON is a stored format. */
export interface Place {
  /** The present piece, and the rest of its round. */
  round: string[];
  seconds: number;
}

function themeOf(name: string | undefined): string | undefined {
  return PIECES.get(name ?? "")?.theme.name;
}

/** Every piece once, with no theme twice running, counting the piece before. Shuffles that fail are thrown away. */
function newRound(random: () => number, before?: string): string[] {
  for (;;) {
    const left = [...PIECES.keys()];
    const round = Array.from(PIECES, () => left.splice(Math.floor(random() * left.length), 1)).flat();
    if (round.every((name, index) => themeOf(name) !== themeOf(round[index - 1] ?? before))) return round;
  }
}

export function placeAfter({ round: [present, ...rest] }: Place, random: () => number): Place {
  return { round: rest.length > 0 ? rest : newRound(random, present), seconds: 0 };
}

/** Null if nothing is stored, or it is no place in these pieces. */
export function readPlace(stored: string | null): Place | null {
  try {
    const { round, seconds } = JSON.parse(stored ?? "");
    const known = Array.isArray(round) && round.length > 0 && round.every((name) => PIECES.has(name));
    return known && Number.isFinite(seconds) && seconds >= 0 ? { round, seconds } : null;
  } catch {
    return null;
  }
}
