/** The runs of generations in which a sigil is not whole. */
export function brokenStretches(whole: readonly boolean[]): { from: number; length: number }[] {
  return whole.flatMap((is, from) => {
    if (is || whole[from - 1] === false) return [];
    const mended = whole.indexOf(true, from);
    return [{ from, length: (mended < 0 ? whole.length : mended) - from }];
  });
}
