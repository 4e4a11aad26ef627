// Code generated from the Go types by go generate. DO NOT EDIT.
import type { GameRecord } from "./game";
import type { Result } from "./game";

export interface Account {
  did: string;
  handle: string;
}

export interface AccountStatus {
  account: Account | null;
  canSignIn: boolean;
}

export interface Class {
  code: string;
  role: string;
  locked: boolean;
  closed: boolean;
  expiresAt: number;
  you?: number;
  elsewhere?: string;
  pupils: Array<Pupil>;
  rounds: Array<ClassRound>;
}

export interface ClassBoard {
  match: string;
  pupils: Array<number>;
  points: Array<number>;
}

export interface ClassCommand {
  id: string;
  type: string;
  pupil?: number;
  game?: string;
  options?: Record<string, string | number>;
  clock?: TimeControl;
  level?: number;
}

export interface ClassRequest {
  id: string;
}

export interface ClassRound {
  game: string;
  options: Record<string, string | number>;
  clock: TimeControl | null;
  level: number;
  boards: Array<ClassBoard>;
}

export interface ClassSummary {
  code: string;
  role: string;
  closed: boolean;
  createdAt: number;
}

export interface Classes {
  own: Array<ClassSummary>;
  origins: Array<string>;
}

export interface ClientMessage {
  type: string;
  match?: string;
  command?: Command;
  query?: Query;
  class?: string;
}

export interface Clock {
  initialMs: number;
  incrementMs: number;
  remainingMs: Array<number>;
  running: number[];
}

export interface Command {
  id: string;
  type: string;
  revision?: number;
  turn?: number;
  action?: string;
  waitMs?: number;
}

export interface CreateRequest {
  id: string;
  game: string;
  options?: Record<string, string | number>;
  visibility?: string;
  clock?: TimeControl;
  waitMs?: number;
  pauseMs?: number;
  forfeitMs?: number;
}

export interface Deadline {
  type: string;
  inMs: number;
}

export interface Failure {
  error: Problem;
}

export interface Guest {
  name: string;
  match: string | null;
  expiresAt: number;
}

export interface Offer {
  type: string;
  by: number | null;
}

export interface Page {
  matches: Array<Summary>;
  page: number;
  pageSize: number;
  total: number;
  pages: number;
}

export interface Placing {
  value: number;
  row: ScoreRow | null;
}

export interface Player {
  name: string;
  connected: boolean;
  computer: boolean;
  assisted: boolean;
  canUndo: boolean;
  level?: number;
}

export interface Problem {
  code: string;
  message: string;
  match?: string;
}

export interface Pupil {
  number: number;
  name: string;
  rank: number;
  points: number;
  tiebreak: number;
  wins: number;
  draws: number;
  losses: number;
  away?: boolean;
  busy?: boolean;
}

export interface Query {
  page?: number;
  pageSize?: number;
  game?: string;
  surface?: string;
  topology?: string;
}

export interface RunReceipt {
  points: Placing;
  length: Placing;
}

export interface RunRequest {
  record: GameRecord;
  day?: string;
}

export interface ScoreQuery {
  source: string;
  board: string;
  day: string;
  mode: string;
  by: string;
  period: string;
  did: string;
}

export interface ScoreRow {
  rank: number;
  name: string;
  did?: string;
  own: boolean;
  value: number;
  steps: number;
  longest: number;
  cuts: number;
  createdAt: number;
  run: string | null;
}

export interface ScoreTable {
  query: ScoreQuery;
  rows: Array<ScoreRow>;
  network: string;
}

export interface Season {
  fast: boolean;
  number: number;
  names: Array<string>;
  speed: number;
  elapsedMs: number;
  lengthMs: number;
  previous: string | null;
  next: string | null;
}

export interface SeasonSummary {
  id: string;
  fast: boolean;
  phase: string;
  host: boolean;
  startedAt: number;
  endsAt: number;
}

export interface Seasons {
  open: string;
  own: Array<SeasonSummary>;
  fastMs: number;
}

export interface ServerMessage {
  type: string;
  session?: Session;
  id?: string;
  snapshot?: Snapshot;
  page?: Page;
  query?: Query;
  class?: Class;
  error?: Problem;
  request?: string;
  match?: string;
}

export interface Session {
  guest: Guest | null;
}

export interface SessionRequest {
  name: string;
}

export interface SignIn {
  url: string;
}

export interface SignInRequest {
  handle: string;
  returnTo?: string;
}

export interface Snapshot {
  id: string;
  revision: number;
  turn: number;
  phase: string;
  seat: number | null;
  view: unknown;
  draft?: string;
  game: string;
  options: Record<string, string | number>;
  visibility: string;
  round: number;
  host: boolean;
  players: Array<Player>;
  toMove: number[];
  result: Result | null;
  offer: Offer | null;
  clock: Clock | null;
  deadline: Deadline | null;
  season?: Season;
  class?: string;
  stopped?: boolean;
}

export interface Suggestion {
  handle: string;
  name: string;
}

export interface Suggestions {
  accounts: Array<Suggestion>;
}

export interface Summary {
  id: string;
  round: number;
  game: string;
  options: Record<string, string | number>;
  visibility: string;
  phase: string;
  names: Array<string>;
  levels?: Array<number>;
  seat: number | null;
  clock: TimeControl | null;
  result: Result | null;
  createdAt: number;
  endedAt: number | null;
}

export interface TimeControl {
  initialMs: number;
  incrementMs: number;
}
