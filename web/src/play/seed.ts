/** The seed varies the computer's play, or the deal, from game to game. */
export function newSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}
