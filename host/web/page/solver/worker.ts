// A worker's program: it runs the jobs that it is sent, in order.

import { exportTables, importTables, initSync, run } from "../../bindings/tripuz_web.js";
import type { Message, Request } from "./protocol.ts";

const imported = new Set<string>();
let lastJob = Promise.resolve();

function send(message: Message): void {
  postMessage(message);
}

async function answer({ module, subject, job, argument }: Request): Promise<unknown> {
  initSync({ module });
  const { tables } = subject;
  const json = JSON.stringify({ ...subject, tables: tables !== undefined });
  if (tables !== undefined && !imported.has(tables.name)) {
    importTables(json, new Uint8Array(await tables.bytes.arrayBuffer()));
    imported.add(tables.name);
  }
  if (job !== "buildTables") return JSON.parse(run(json, JSON.stringify({ [job]: argument })));

  const bytes = new Blob([exportTables(json) as Uint8Array<ArrayBuffer>]);
  // The browser copies a large blob out of the worker by degrees, and the worker is about to end.
  await bytes.slice(-1).arrayBuffer();
  return bytes;
}

Object.assign(globalThis, {
  reportProgress: (json: string) => send({ progress: JSON.parse(json) }),
});

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  lastJob = lastJob
    .then(() => answer(data))
    .then(
      (reply) => send({ reply }),
      // The library throws its sentences. Anything else has left the module in no known state.
      (error) => send(typeof error === "string" ? { refusal: error } : { crash: String(error) }),
    );
});
