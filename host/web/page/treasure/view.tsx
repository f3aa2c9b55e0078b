import type { JSX } from "preact";
import { Workspace } from "../ui/workspace.tsx";
import { TreasureEdit } from "./edit.tsx";
import { TreasurePlay } from "./play.tsx";
import { TreasureSolve } from "./solve.tsx";
import { work } from "./work.ts";

const VIEWS = { solve: TreasureSolve, edit: TreasureEdit, play: TreasurePlay };

export function TreasureView(): JSX.Element {
  return <Workspace work={work} views={VIEWS} />;
}
