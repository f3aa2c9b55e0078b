// Jobs for a component: asked again when their question changes, and dropped with the component.

import { useEffect, useState } from "preact/hooks";
import type { Case, JobName, Jobs, Subject } from "./protocol.ts";
import { Thread } from "./thread.ts";

/** A thread of the component's own, for jobs that may search. */
export function useThread<C extends Case>(): Thread<C> {
  const [thread] = useState(() => new Thread<C>());
  useEffect(() => () => thread.stop(), [thread]);
  return thread;
}

export interface JobState<Reply> {
  /** While a job is busy this is still the reply before, so that nothing flickers. */
  reply?: Reply;
  error?: string;
  isBusy: boolean;
}

export function useJob<C extends Case, J extends JobName>(
  thread: Thread<C>,
  subject: Subject,
  job: J,
  argument: Jobs<C>[J][0],
): JobState<Jobs<C>[J][1]> {
  const question = JSON.stringify([subject, job, argument]);
  const [last, setLast] = useState<{ question?: string; reply?: Jobs<C>[J][1]; error?: string }>(
    {},
  );
  useEffect(() => {
    let isWanted = true;
    thread.ask(subject, job, argument).then(
      (reply) => isWanted && setLast({ question, reply }),
      (error: Error) => isWanted && setLast({ question, error: error.message }),
    );
    return () => {
      isWanted = false;
    };
  }, [thread, question]);
  return { reply: last.reply, error: last.error, isBusy: last.question !== question };
}
