import type { JSX } from "preact";
import { Workspace } from "../ui/workspace.tsx";
import { AquaEdit } from "./edit.tsx";
import { AquaPlay } from "./play.tsx";
import { AquaSolve } from "./solve.tsx";
import { work } from "./work.ts";

const VIEWS = { solve: AquaSolve, edit: AquaEdit, play: AquaPlay };

export function AquaView(): JSX.Element {
  return <Workspace work={work} views={VIEWS} />;
}
