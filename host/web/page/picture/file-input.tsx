// The ways in which a picture comes in: chosen or taken with the camera, dropped, or pasted.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { notify } from "../state/notices.ts";
import { Button } from "../ui/fields.tsx";
import { usePaste } from "../ui/keys.ts";

interface Props {
  kind?: "primary";
  onFile(file: File): void;
  children: ComponentChildren;
}

/** While it is on show, it also takes a file that is dropped or pasted anywhere on the page. */
export function FileButton({ kind, onFile, children }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);

  function take({ files }: DataTransfer): void {
    if (files[0]) onFile(files[0]);
    else notify("That is not a picture. Copy the picture itself, or save it as a file.");
  }

  usePaste(take);
  useLayoutEffect(() => {
    // Left to itself, the browser would leave the page to show the file.
    const drag = (event: DragEvent): void => {
      event.preventDefault();
      if (event.type === "drop" && event.dataTransfer) take(event.dataTransfer);
    };
    const listeners = new AbortController();
    document.addEventListener("dragover", drag, { signal: listeners.signal });
    document.addEventListener("drop", drag, { signal: listeners.signal });
    return () => listeners.abort();
  });

  function choose(chooser: HTMLInputElement): void {
    if (chooser.files?.[0]) onFile(chooser.files[0]);
    // Otherwise choosing the same file again would be no change.
    chooser.value = "";
  }

  return (
    <>
      <Button kind={kind} onPress={() => input.current?.click()}>
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        accept="image/*"
        hidden
        onChange={({ currentTarget }) => choose(currentTarget)}
      />
    </>
  );
}
