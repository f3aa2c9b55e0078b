// From a photo of a scrambled picture puzzle to a board, a goal and the finished picture.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../ui/fields.tsx";
import { BlankStep } from "./blank-step.tsx";
import { CropStep } from "./crop-step.tsx";
import type { PictureDraft } from "./draft.ts";
import { FileButton } from "./file-input.tsx";
import { draftOf, useTask } from "./jobs.ts";
import { OrderStep, type PictureResult } from "./order-step.tsx";
import { Heading, offerUndo, Status } from "./parts.tsx";
import "./picture.css";

export { draftOf, type PictureResult };

const STEPS = ["Picture", "Crop", "Blank", "Order"];
const POSITIONS = { crop: 1, blank: 2, order: 3, finished: 3 };

interface Props {
  /** With none, the user is asked for a picture. */
  draft: PictureDraft | null;
  onChange(draft: PictureDraft | null): void;
  /** If it gives a promise, the user is told of its failure. */
  onDone(result: PictureResult): unknown;
  onCancel(): void;
}

export function PictureSteps({ draft, onChange, onDone, onCancel }: Props): JSX.Element {
  const opening = useTask();
  // A job's result goes into the draft as it is when the job ends.
  const latest = useRef(draft);
  latest.current = draft;

  function update(changes: Partial<PictureDraft>): void {
    if (latest.current === null) return;
    latest.current = { ...latest.current, ...changes };
    onChange(latest.current);
  }

  function open(file: File): void {
    opening.start("Opening the picture", async (signal) => {
      const [next, before] = [await draftOf(file, signal), latest.current];
      onChange(next);
      if (before) offerBack(() => onChange(before));
    });
  }

  function forget(): void {
    opening.stop();
    onChange(null);
    offerUndo("The picture is forgotten.", () => onChange(draft));
  }

  function step(draft: PictureDraft): JSX.Element {
    const props = { draft, update };
    if (draft.step === "crop") return <CropStep {...props} task={opening} onFile={open} />;
    // These steps keep the tiles that they have cut, so another draft must start them anew.
    const key = String([draft.rows, draft.columns, draft.photo.corners, draft.photo.url]);
    if (draft.step === "blank" || draft.blank === null) return <BlankStep key={key} {...props} />;
    return <OrderStep key={key} {...props} blank={draft.blank} onDone={onDone} />;
  }

  const position = draft ? POSITIONS[draft.step] : 0;
  return (
    <div class="picture">
      <div class="modes">
        <ol aria-label="Steps">
          {STEPS.map((name, index) => (
            <li key={name} aria-current={index === position && "step"}>
              {name}
            </li>
          ))}
        </ol>
        <Button icon="close" label="Close the picture" onPress={onCancel} />
      </div>
      {draft ? (
        <>
          {step(draft)}
          <p class="forget">
            <Button kind="link" onPress={forget}>
              Forget this picture and start again
            </Button>
          </p>
        </>
      ) : (
        <section class="chooser">
          <Heading title="Solve a picture puzzle">
            Take a photo or a screenshot of the scrambled puzzle, with all of its tiles in view.
          </Heading>
          <FileButton kind="primary" onFile={open}>
            Choose a picture
          </FileButton>
          <Status task={opening} idle="Or drop or paste it here. It never leaves this device." />
        </section>
      )}
    </div>
  );
}

/** For when a new draft has taken the place of one that may have had much work in it. */
export function offerBack(take: () => void): void {
  offerUndo("This picture has taken the place of the last.", take);
}
