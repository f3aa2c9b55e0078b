import type { JSX } from "preact";
import { Workspace } from "../ui/workspace.tsx";
import { SlidingEdit } from "./edit.tsx";
import { SlidingPlay } from "./play.tsx";
import { SlidingSolve } from "./solve.tsx";
import { work } from "./work.ts";

const VIEWS = { solve: SlidingSolve, edit: SlidingEdit, play: SlidingPlay };

export function SlidingView(): JSX.Element {
  return <Workspace work={work} views={VIEWS} />;
}
