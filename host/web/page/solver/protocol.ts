// The JSON that the page and the WebAssembly exchange. `src/job.rs` is the other side.

export const PUZZLE_NAMES = ["sliding", "treasure", "aqua"] as const;
export type PuzzleName = (typeof PUZZLE_NAMES)[number];

/** They have the names and meanings of the command's options. */
export interface Options {
  size?: string;
  goal?: string;
  notation?: string;
  scramble?: string;
  after?: string;
  as?: number;
  seconds?: number;
  "max-nodes"?: number;
  "all-moves"?: boolean;
}

/** Pattern tables, as the engine exports them. */
export interface Tables {
  name: string;
  bytes: Blob;
}

/** What a job is about. A search uses no tables but those that it is given. */
export interface Subject {
  puzzle: PuzzleName;
  options: Options;
  text: string;
  tables?: Tables;
}

export interface Case<Frame = unknown, Details = unknown> {
  /** A whole input, in the judge's format. */
  text: string;
  frame: Frame;
  details: Details;
}

export interface Step<Frame> {
  caption: string;
  frame: Frame;
}

/** A move that could be made, and what it is worth. */
export interface Choice {
  move: string;
  words: string;
  value: string;
  best: boolean;
}

export interface Answer<Frame> {
  headline: string;
  text: string;
  choices: Choice[];
  steps: Step<Frame>[];
  svg: string;
}

export type Action = { move: string } | "hint" | "undo";

export interface Position<Frame> {
  message: string;
  status: string;
  over: boolean;
  frame: Frame;
  animation: Step<Frame>[];
  hinted: string | null;
}

export interface Review {
  moves: { words: string; mistake: boolean }[];
  summary: string;
}

/** A sliding board's solution, in the blank's letters, and the length that none is under. */
export interface Found {
  moves: string;
  lowerBound: number;
}

export type Way = "up" | "down" | "left" | "right";

export interface Push {
  /** From the one beside the blank. */
  tiles: number[];
  way: Way;
  words: string;
}

export interface Walkthrough {
  result: string;
  optimal: boolean;
  notations: Record<string, string>;
  pushes: Push[];
}

export interface TablesFile {
  name: string;
  bytes: number;
}

/** Each job, with what it is given and its reply. */
export interface Jobs<C extends Case> {
  read: [null, C[]];
  edit: [Partial<C["frame"]>, C];
  makeUp: [number, C];
  judge: [null, string];
  solve: [null, Answer<C["frame"]>];
  play: [Action[], Position<C["frame"]>];
  review: [Action[], Review];
  improve: [Found, Found];
  walkThrough: [Found, Walkthrough];
  tablesNeeded: [null, TablesFile | null];
  buildTables: [null, Blob];
}

export type JobName = keyof Jobs<Case>;

/** A report has only some of these. `built` is the share of the tables, from 0 to 1. */
export type Progress = Partial<Found & { nodes: number; built: number }>;

export interface Request {
  module: WebAssembly.Module;
  subject: Subject;
  job: JobName;
  argument: unknown;
}

/** A worker sends any number of reports for a request, and then one of the others. */
export type Message =
  { progress: Progress } | { reply: unknown } | { refusal: string } | { crash: string };
