// What the steps have in common.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { notify } from "../state/notices.ts";
import { Problem } from "../ui/fields.tsx";
import type { PictureDraft } from "./draft.ts";
import type { Task } from "./jobs.ts";

export interface StepProps {
  draft: PictureDraft;
  update(changes: Partial<PictureDraft>): void;
}

export function offerUndo(text: string, take: () => void): void {
  notify(text, { offer: { label: "Undo", take } });
}

/** It takes the focus, since the button that led here has gone. */
export function Heading({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), [title]);
  return (
    <div class="picture-heading">
      <h2 ref={heading} tabIndex={-1}>
        {title}
      </h2>
      <p class="note">{children}</p>
    </div>
  );
}

/** What the task is doing or why it failed, and otherwise `idle`. */
export function Status({ task, idle }: { task: Task; idle?: string }): JSX.Element {
  return (
    <div class="picture-status">
      <p class="note" role="status">
        {task.doing ? `${task.doing}…` : idle}
      </p>
      <Problem text={task.problem} />
    </div>
  );
}
