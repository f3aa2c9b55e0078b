// Runs each picture job in a worker of its own, so that the page never waits for one.

import source from "worker:./worker.ts";
import { useEffect, useRef, useState } from "preact/hooks";
import { causeOf } from "../state/notices.ts";
import { NO_ORDER, type PictureDraft } from "./draft.ts";
import type { JobName, Jobs, Message, Puzzle, Request } from "./protocol.ts";

const program = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));

export function run<J extends JobName>(
  job: J,
  argument: Jobs[J][0],
  signal?: AbortSignal,
): Promise<Jobs[J][1]> {
  signal?.throwIfAborted();
  const worker = new Worker(program);
  return new Promise<Jobs[J][1]>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Message<J>>) =>
      "reply" in data ? resolve(data.reply) : reject(new Error(data.refusal));
    worker.onerror = () => reject(new Error("this browser did not start the work on the picture"));
    signal?.addEventListener("abort", () => reject(signal.reason));
    worker.postMessage({ job, argument } satisfies Request<J>);
  }).finally(() => worker.terminate());
}

export function puzzleOf({ photo, rows, columns }: PictureDraft): Puzzle {
  return { photo, rows, columns };
}

/**
 * A new draft, with a suggested crop and size. It fails with the cause if the file is no picture.
 */
export async function draftOf(file: Blob, signal?: AbortSignal): Promise<PictureDraft> {
  const photo = await run("load", file, signal);
  const size = await run("findSize", photo, signal);
  return { step: "crop", photo, finished: null, ...size, ...NO_ORDER };
}

export interface Task {
  /** What is being done, in words for the user. */
  doing?: string;
  problem?: string;
  /** Ends the work before it. */
  start(doing: string, work: (signal: AbortSignal) => Promise<unknown>): void;
  stop(): void;
}

/** One piece of work at a time, which ends with the component. */
export function useTask(): Task {
  const [state, setState] = useState<Pick<Task, "doing" | "problem">>({});
  const running = useRef<AbortController | undefined>(undefined);
  useEffect(() => () => running.current?.abort(), []);
  return {
    ...state,
    start(doing, work) {
      running.current?.abort();
      running.current = new AbortController();
      const { signal } = running.current;
      setState({ doing });
      work(signal).then(
        () => signal.aborted || setState({}),
        (error) => signal.aborted || setState({ problem: causeOf(error) }),
      );
    },
    stop() {
      running.current?.abort();
      setState({});
    },
  };
}

/** The reply to a job whose argument does not change while the component lives. */
export function useReply<J extends JobName>(
  job: J,
  argument: Jobs[J][0],
): { reply?: Jobs[J][1]; problem?: string } {
  const [reply, setReply] = useState<Jobs[J][1]>();
  const { start, problem } = useTask();
  useEffect(() => start(job, async (signal) => setReply(await run(job, argument, signal))), []);
  return { reply, problem };
}
