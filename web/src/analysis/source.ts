/** The parameters that name a game: a record packed into the link, or a round at an online table. */
export type Source = { record: string } | { room: string; round: string };

export function sourceOf(query: URLSearchParams): Source | null {
  const [record, room] = [query.get("record"), query.get("room")];
  if (record) return { record };
  return room ? { room, round: query.get("round") ?? "1" } : null;
}
