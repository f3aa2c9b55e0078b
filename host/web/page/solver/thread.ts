// Runs jobs in a worker, so that the page never waits for one.

import source from "worker:./worker.ts";
import bytes from "../../bindings/tripuz_web_bg.wasm?bytes";
import type { Case, JobName, Jobs, Message, Progress, Request, Subject } from "./protocol.ts";

const program = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
let compiled: Promise<WebAssembly.Module> | undefined;

/** What a job fails with when its thread is stopped. It is nothing to tell the user. */
export class Stopped extends Error {}

/** The solver has failed, and the input is not to blame. */
export class Failure extends Error {}

interface Waiting {
  resolve(reply: unknown): void;
  reject(error: Error): void;
  onProgress?(progress: Progress): void;
}

/** `C` is the type of the cases that it is asked about. */
export class Thread<C extends Case = Case> {
  #worker: Worker | undefined;
  #waiting: Waiting[] = [];

  ask<J extends JobName>(
    subject: Subject,
    job: J,
    argument: Jobs<C>[J][0],
    onProgress?: (progress: Progress) => void,
  ): Promise<Jobs<C>[J][1]> {
    return new Promise((resolve, reject) => {
      const worker = this.#worker ?? this.#start();
      this.#waiting.push({ resolve, reject, onProgress });
      compiled ??= WebAssembly.compile(bytes);
      compiled.then(
        (module) => worker.postMessage({ module, subject, job, argument } satisfies Request),
        (error) => this.stop(new Failure(`this browser cannot run the solver (${error})`)),
      );
    });
  }

  /** A busy worker hears no message, so it is ended. That also gives its memory back. */
  stop(error: Error = new Stopped()): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const job of this.#waiting.splice(0)) job.reject(error);
  }

  #start(): Worker {
    const worker = new Worker(program);
    worker.onmessage = ({ data }) => worker === this.#worker && this.#receive(data);
    worker.onerror = () => this.stop(new Failure("this browser did not start the solver"));
    this.#worker = worker;
    return worker;
  }

  #receive(message: Message): void {
    if ("progress" in message) this.#waiting[0]?.onProgress?.(message.progress);
    else if ("reply" in message) this.#waiting.shift()?.resolve(message.reply);
    else if ("refusal" in message) this.#waiting.shift()?.reject(new Error(message.refusal));
    else this.stop(new Failure(`the solver failed, perhaps for lack of memory (${message.crash})`));
  }
}

const forQuickJobs = new Thread();

/** The one thread for all the jobs that need no search. */
export function quickThread<C extends Case>(): Thread<C> {
  return forQuickJobs as Thread<C>;
}
