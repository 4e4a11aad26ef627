// Long work done in short slices, one job at a time, so that the page stays responsive.

const SLICE_MS = 8;

const queue = new Set<Iterator<void>>();
let scheduled = false;

/** Runs a job to its end, after those before it. Returns a function that abandons it. */
export function enqueue(job: Iterator<void>): () => void {
  queue.add(job);
  schedule();
  return () => queue.delete(job);
}

function schedule(): void {
  if (scheduled || queue.size === 0) return;
  scheduled = true;
  setTimeout(work);
}

function work(): void {
  const deadline = performance.now() + SLICE_MS;
  scheduled = false;
  schedule();
  for (const job of queue) {
    while (!job.next().done) {
      if (performance.now() > deadline) return;
    }
    queue.delete(job);
  }
}
