// Fetches the learned policies for the worker. See internal/ai/policy for the other side.

/** How long after a fetch begins the computer will wait for it. It plays without the policy until it comes. */
export const PATIENCE_MS = 2000;
/** A fetch that takes this long has failed. */
const TIMEOUT_MS = 60_000;

const NOTHING: Uint8Array = new Uint8Array();

/**
 * Returns a function that gives the file with a name, or no bytes if it cannot be had just now.
 * It never rejects, and the call after a failure tries again.
 */
export function policyFetcher(urls: Record<string, string>): (name: string) => Promise<Uint8Array> {
  const answers = new Map<string, Promise<Uint8Array>>();

  async function download(name: string, url: string): Promise<Uint8Array> {
    const file = await bytesAt(url).catch(() => NOTHING);
    if (file.length > 0) answers.set(name, Promise.resolve(file));
    else answers.delete(name);
    return file;
  }

  return (name) => {
    const url = urls[name];
    if (!url) return Promise.resolve(NOTHING);
    const answer = answers.get(name) ?? Promise.race([download(name, url), nothingAfter(PATIENCE_MS)]);
    answers.set(name, answer);
    return answer;
  };
}

async function bytesAt(url: string): Promise<Uint8Array> {
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  return response.ok ? new Uint8Array(await response.arrayBuffer()) : NOTHING;
}

function nothingAfter(ms: number): Promise<Uint8Array> {
  return new Promise((resolve) => setTimeout(resolve, ms, NOTHING));
}
