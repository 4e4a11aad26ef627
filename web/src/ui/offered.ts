/** The numbers on offer in order, with the present one even if it is not among them. */
export function offeredWith(offered: readonly number[], present: number): number[] {
  return [...new Set([...offered, present])].sort((a, b) => a - b);
}
