// The answer to a maze or an aqua board, which come whole and at once.

import type { JSX } from "preact";
import type { Answer, Case, Options, Step } from "../solver/protocol.ts";
import { type JobState, useJob, useThread } from "../solver/use-job.ts";
import { download } from "../state/download.ts";
import type { Common, Work } from "../state/work.ts";
import { Button, CopyButton, Problem } from "./fields.tsx";
import { Stepper } from "./stepper.tsx";
import { sentence } from "./words.ts";

export interface Solved<Frame> extends JobState<Answer<Frame>> {
  name: string;
  /** What the judge expects. */
  output: string | undefined;
  step: number;
  shown: Step<Frame> | undefined;
  onStep(step: number): void;
}

export function useAnswer<S extends Common, C extends Case>(
  work: Work<S, C>,
  options: Options = {},
): Solved<C["frame"]> {
  const thread = useThread<C>();
  const answer = useJob(thread, work.subject(options), "solve", null);
  const { reply: output } = useJob(thread, work.subject(), "judge", null);
  const steps = answer.reply?.steps ?? [];
  const step = Math.max(0, Math.min(work.state.value.step, steps.length - 1));
  const onStep = (step: number) => work.update({ step });
  return { ...answer, name: work.subject().puzzle, output, step, shown: steps[step], onStep };
}

export function AnswerSteps<Frame>({ solved }: { solved: Solved<Frame> }): JSX.Element | null {
  const { reply, shown, step, onStep } = solved;
  if (reply === undefined || shown === undefined) return null;
  const last = reply.steps.length - 1;
  if (last === 0) return <p class="caption">{sentence(shown.caption)}</p>;
  return <Stepper step={step} last={last} caption={shown.caption} onStep={onStep} />;
}

export function Verdict<Frame>({ solved }: { solved: Solved<Frame> }): JSX.Element {
  const { reply, error, isBusy } = solved;
  return (
    <>
      <div role="status" aria-busy={isBusy}>
        <h2>{reply ? sentence(reply.headline) : error ? "No answer" : "Solving…"}</h2>
      </div>
      <Problem text={error} />
    </>
  );
}

export function Reasons<Frame>({ solved }: { solved: Solved<Frame> }): JSX.Element | null {
  const { reply, output, name } = solved;
  if (reply === undefined) return null;
  return (
    <details class="card">
      <summary>The reasons, and the judge's output</summary>
      <pre>{reply.text}</pre>
      <h3>The judge's output</h3>
      <pre>{output}</pre>
      <div class="buttons">
        <CopyButton what="the judge's output" text={() => output ?? ""}>
          Copy the output
        </CopyButton>
        <Button onPress={() => download(`${name}.svg`, "image/svg+xml", reply.svg)}>
          Save the animation
        </Button>
      </div>
    </details>
  );
}
