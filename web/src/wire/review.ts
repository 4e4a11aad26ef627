// Code generated from the Go types by go generate. DO NOT EDIT.

export interface Estimate {
  chances: Array<number>;
  winIn?: number;
  line: Array<string>;
  deep: boolean;
}

export interface Fault {
  turn: number;
  seat: number | null;
  played: string;
  better: string;
  loss: number;
  grade: "inaccuracy" | "mistake" | "blunder";
}

export interface Report {
  turns: number;
  estimates: Array<Estimate>;
  faults: Array<Fault>;
  turningPoint: Fault | null;
  progress: number;
}
