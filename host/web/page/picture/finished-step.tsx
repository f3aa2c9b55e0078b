// The crop of the finished picture, before the tiles are matched to it.

import type { JSX } from "preact";
import { Button } from "../ui/fields.tsx";
import { Layout } from "../ui/workspace.tsx";
import { Cropper } from "./cropper.tsx";
import type { Photo } from "./draft.ts";
import { FileButton } from "./file-input.tsx";
import type { Task } from "./jobs.ts";
import { Heading, Status, type StepProps } from "./parts.tsx";
import { WHOLE } from "./perspective.ts";

interface Props extends StepProps {
  finished: Photo;
  task: Task;
  onFile(file: File): void;
  onMatch(): void;
}

export function FinishedStep({
  draft,
  update,
  finished,
  task,
  onFile,
  onMatch,
}: Props): JSX.Element {
  return (
    <>
      <Heading title="Crop the finished picture">
        Move the corners so that the grid holds just what the tiles show.
      </Heading>
      <Layout
        stage={
          <Cropper photo={finished} size={draft} onChange={(finished) => update({ finished })} />
        }
      >
        <section class="card">
          <div class="buttons">
            <Button onPress={() => update({ step: "order" })}>Back</Button>
            <Button kind="primary" onPress={onMatch}>
              Match the tiles
            </Button>
          </div>
        </section>
        <div class="buttons">
          <Button onPress={() => update({ finished: { ...finished, corners: WHOLE } })}>
            Use all of it
          </Button>
          <FileButton onFile={onFile}>Another picture</FileButton>
        </div>
        <Status task={task} />
      </Layout>
    </>
  );
}
