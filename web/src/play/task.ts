/** Runs one piece of work at a time: starting the next, or cancelling, aborts the one before. */
export class Task {
  private controller = new AbortController();

  constructor(private readonly onError: (error: unknown) => void) {}

  cancel(): void {
    this.controller.abort();
  }

  /** `work` must pass the signal to all that it awaits, so that it goes no further once it is stale. */
  async run(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.cancel();
    this.controller = new AbortController();
    const { signal } = this.controller;
    try {
      await work(signal);
    } catch (error) {
      if (!signal.aborted) this.onError(error);
    }
  }
}

/** Waits, or rejects when the signal is aborted. */
export function pause(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const abort = () => {
      clearTimeout(timer);
      reject(signal.reason);
    };
    const timer = setTimeout(() => {
      signal.removeEventListener("abort", abort); // one signal may see any number of pauses
      resolve();
    }, ms);
    signal.addEventListener("abort", abort);
  });
}
