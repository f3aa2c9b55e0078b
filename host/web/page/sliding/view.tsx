import type { JSX } from "preact";
import { draftOf, offerBack, type PictureResult, PictureSteps } from "../picture/steps.tsx";
import { quickThread } from "../solver/thread.ts";
import { Workspace } from "../ui/workspace.tsx";
import { SlidingEdit } from "./edit.tsx";
import { SlidingPlay } from "./play.tsx";
import { SlidingSolve } from "./solve.tsx";
import { draft, type SlidingCase, work } from "./work.ts";

const VIEWS = { solve: SlidingSolve, edit: SlidingEdit, play: SlidingPlay };

export function SlidingView(): JSX.Element {
  if (work.state.value.showsDraft) {
    return (
      <PictureSteps
        draft={draft.value}
        onChange={setDraft}
        onDone={takePicture}
        onCancel={() => work.update({ showsDraft: false })}
      />
    );
  }
  return <Workspace work={work} views={VIEWS} onPasteFile={pastePicture} />;
}

function setDraft(next: typeof draft.value): void {
  draft.value = next;
  // To forget a photo is to forget the tiles that were cut from it too.
  if (next === null) work.update({ picture: null });
}

async function pastePicture(file: File): Promise<void> {
  const [next, before] = [await draftOf(file), draft.value];
  setDraft(next);
  work.update({ showsDraft: true });
  if (before) offerBack(() => setDraft(before));
}

async function takePicture({ board, goal, picture }: PictureResult): Promise<void> {
  const subject = work.subject({ goal: JSON.stringify(goal) }, JSON.stringify(board));
  const [next] = await quickThread<SlidingCase>().ask(subject, "read", null);
  work.replace(next as SlidingCase, { picture, mode: "solve" });
}
