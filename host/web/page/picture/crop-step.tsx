// The second step: where the tiles are in the photo, and how many.

import type { JSX } from "preact";
import { Button, Select } from "../ui/fields.tsx";
import { numbersFrom } from "../ui/words.ts";
import { Layout } from "../ui/workspace.tsx";
import { Cropper } from "./cropper.tsx";
import { NO_ORDER } from "./draft.ts";
import { FileButton } from "./file-input.tsx";
import type { Task } from "./jobs.ts";
import { MOST_TILES, type Size } from "./order.ts";
import { Heading, offerUndo, Status, type StepProps } from "./parts.tsx";
import { WHOLE } from "./perspective.ts";

const SIDES = numbersFrom(2, MOST_TILES);

interface Props extends StepProps {
  /** The opening of another picture. */
  task: Task;
  onFile(file: File): void;
}

export function CropStep({ draft, update, task, onFile }: Props): JSX.Element {
  const { photo, rows, columns } = draft;

  function resize(size: Partial<Size>): void {
    update({ ...size, ...NO_ORDER });
    if (draft.order)
      offerUndo("With another size, the tiles' order starts anew.", () => update(draft));
  }

  return (
    <>
      <Heading title="Fit the grid to the tiles">
        Drag each corner to a corner of the tiles, inside any frame. The arrow keys move a corner
        too, and further with Shift.
      </Heading>
      <Layout
        stage={<Cropper photo={photo} size={draft} onChange={(photo) => update({ photo })} />}
      >
        <section class="card">
          <div class="fields">
            <Select
              label="Rows"
              value={rows}
              options={SIDES}
              onChange={(rows) => resize({ rows })}
            />
            <Select
              label="Columns"
              value={columns}
              options={SIDES}
              onChange={(columns) => resize({ columns })}
            />
            <Button kind="primary" onPress={() => update({ step: "blank" })}>
              Next
            </Button>
          </div>
        </section>
        <div class="buttons">
          <Button onPress={() => update({ photo: { ...photo, corners: WHOLE } })}>
            Use all of it
          </Button>
          <FileButton onFile={onFile}>Another picture</FileButton>
        </div>
        <Status task={task} />
      </Layout>
    </>
  );
}
