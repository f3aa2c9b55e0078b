import type { JSX } from "preact";
import { draftOf, offerBack, type PictureResult, PictureSteps } from "../picture/steps.tsx";
import { quickThread } from "../solver/thread.ts";
import { Button } from "../ui/fields.tsx";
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
  return (
    <>
      <Workspace work={work} views={VIEWS} onPasteFile={pastePicture} />
      {/* Like any new board, the first would close the steps, so they wait for it. */}
      {work.case.value && (
        <p class="picture-offer">
          <Button onPress={() => work.update({ showsDraft: true })}>
            {draft.value ? "Back to your picture" : "Solve a picture puzzle"}
          </Button>
        </p>
      )}
    </>
  );
}

function setDraft(next: typeof draft.value): void {
  draft.value = next;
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
