export type Turn = "L" | "R";

const MOST_WAITING = 2;

/** The presses that wait for their ticks. Two are enough for a U-turn, and more would steer long after the hand. */
export class Turns {
  private waiting: Turn[] = [];

  press(turn: Turn): void {
    if (this.waiting.length < MOST_WAITING) this.waiting.push(turn);
  }

  /** The input of one tick. */
  take(): Turn | "F" {
    return this.waiting.shift() ?? "F";
  }

  clear(): void {
    this.waiting = [];
  }
}
