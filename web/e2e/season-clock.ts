// A season's bells, under a test's control.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import type { Server } from "./server";

const BELL_MS = 4 * 60 * 60 * 1000;

/** These make a fast season as slow as the open one, so that no bell rings by itself. */
export const SLOW_SEASONS = ["--fast-season", `${84 * BELL_MS}ms`];

const BACKDATE = `
import sqlite3, sys
file, match, ms = sys.argv[1:]
with sqlite3.connect(file) as db:
    values = {"match": match, "ms": int(ms)}
    db.execute("UPDATE matches SET rings_at = rings_at - :ms WHERE id = :match", values)
    db.execute("""UPDATE events SET state = json_replace(state,
        '$.season.startsAt', json_extract(state, '$.season.startsAt') - :ms,
        '$.season.dueAt', json_extract(state, '$.season.dueAt') - :ms) WHERE match_id = :match""", values)
`;

/** To the server it is an outage of that length, after which it rings what it missed. */
export async function passBells(server: Server, match: string, bells: number): Promise<void> {
  await server.crash();
  execFileSync("python3", ["-c", BACKDATE, join(server.folder, "tabletope.db"), match, String(bells * BELL_MS)]);
  await server.revive();
}
