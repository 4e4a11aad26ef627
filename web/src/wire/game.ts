// Code generated from the Go types by go generate. DO NOT EDIT.

export interface GameRecord {
  format: "tabletope/1";
  game: string;
  options: Record<string, string | number>;
  seed: number;
  actions: Array<string>;
  meta?: Meta;
  ending?: Result;
}

export interface Meta {
  names?: Array<string>;
  levels?: Array<number>;
  date?: string;
}

export interface Refusal {
  code: string;
  message: string;
  index: number | null;
}

export interface Result {
  reason: string;
  winner: number | null;
}

export interface Timetable {
  now: number;
  due: number;
  end: number;
  seated: number;
}

export interface Turn {
  seats: number[];
  result: Result | null;
  limitMs?: number;
  timetable?: Timetable;
}
