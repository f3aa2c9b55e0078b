import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { dismiss, type Notice, notices } from "../state/notices.ts";
import { Button } from "./fields.tsx";
import { sentence } from "./words.ts";

/** For a notice that only confirms something. */
const SHOWN_MS = 3000;

export function Notices(): JSX.Element {
  return (
    <section class="notices" aria-label="Notices" aria-live="polite">
      {notices.value.map((notice) => (
        <NoticeView key={notice} notice={notice} />
      ))}
    </section>
  );
}

function NoticeView({ notice }: { notice: Notice }): JSX.Element {
  const { text, isError, copy, offer } = notice;
  const isBrief = !isError && !copy && !offer;
  useEffect(() => {
    const timer = isBrief ? setTimeout(() => dismiss(notice), SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [notice, isBrief]);

  function take(): void {
    offer?.take();
    dismiss(notice);
  }

  return (
    <div class="notice" data-error={isError} data-brief={isBrief}>
      <p>{sentence(text)}</p>
      {offer && <Button onPress={take}>{offer.label}</Button>}
      <Button icon="close" label="Dismiss" onPress={() => dismiss(notice)} />
      {copy && <textarea readOnly aria-label="Text to copy" value={copy} />}
    </div>
  );
}
