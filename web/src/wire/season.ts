// Code generated from the Go types by go generate. DO NOT EDIT.

export interface Bell {
  number: number;
  start: string;
  rams: Array<Shot>;
  cracked: Array<number>;
  falls: Array<Fall>;
}

export interface Calendar {
  nextBell: number;
  lateFloor: number;
  siege: number;
  end: number;
  bells: number;
}

export interface Curve {
  level: number;
  soldAt: number;
}

export interface Event {
  time: number;
  player: number;
  verb: "plant" | "repair" | "glider" | "ram" | "post" | "claim" | "buy" | "sell";
  y: number;
  x: number;
  amount: number;
}

export interface Fall {
  site: number;
  heir: number;
  weight: number;
}

export interface Forecast {
  rams: Array<number>;
  selling: number;
  threshold: number;
}

export interface Pool {
  units: number;
  tokens: string;
}

export interface Prices {
  sigil: number;
  curve: Curve;
  repair: number;
  cell: number;
  glider: number;
  ram: number;
  post: number;
  budget: number;
}

export interface Quote {
  cost: number;
  units: number;
  tokens: string;
  fee: number;
  split: Split | null;
}

export interface Settings {
  card: string;
  players: number;
  sigils: number;
  moves: number;
  crowd: number;
  arrivals: string;
  fees: number;
  grant: number;
  cell: number;
  posts: number;
  reach: number;
  clearance: number;
  siege: number;
}

export interface Settlement {
  paid: number;
  carried: number;
  returned: number;
  planters: number;
  losers: number;
  key: number;
}

export interface Shot {
  direction: "N" | "E" | "S" | "W";
  y: number;
  x: number;
}

export interface Sigils {
  sites: Array<number>;
  owners: Array<number>;
  states: string;
  captured: Array<number>;
}

export interface Split {
  tribute: number;
  chest: number;
  burn: number;
  operations: number;
}

export interface Standing {
  player: number;
  rank: number;
  sigils: number;
  weight: number;
  spent: number;
  earned: number;
  share: number;
  net: number;
}

export interface Totals {
  sigils: number;
  cells: number;
  fees: number;
  burned: number;
  operations: number;
  tribute: number;
}

export interface View {
  settings: Settings;
  now: number;
  rung: number;
  calendar: Calendar;
  seated: number;
  simulated: number;
  cells: string;
  sigils: Sigils;
  prices: Prices;
  chest: number;
  pot: number;
  weight: number;
  pool: Pool;
  totals: Totals;
  forecast: Forecast;
  last: Bell | null;
  events: Array<Event>;
  standings: Array<Standing>;
  wallet: Wallet | null;
  settlement: Settlement | null;
}

export interface Wallet {
  player: number;
  rank: number;
  sigils: number;
  weight: number;
  spent: number;
  earned: number;
  share: number;
  net: number;
  balance: number;
  tokens: string;
  traded: number;
  pending: number;
  sigilsLeft: number;
  movesLeft: number;
  postsLeft: number;
}
