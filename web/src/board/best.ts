/** The first of the candidates with the greatest merit. There must be one. */
export function best<T>(candidates: readonly T[], merit: (candidate: T) => number): T {
  return candidates.reduce((leader, candidate) => (merit(candidate) > merit(leader) ? candidate : leader));
}
