// A case as text, to type, paste or copy.

import type { JSX } from "preact";
import type { Case } from "../solver/protocol.ts";
import { attempt } from "../state/notices.ts";
import { type Common, MOST_CHARACTERS, type Work } from "../state/work.ts";
import { Button, CopyButton, Problem, Select } from "./fields.tsx";

interface Props<S extends Common, C extends Case> {
  work: Work<S, C>;
  label: string;
  /** The case, as it is shown and copied. */
  text: string;
}

export function CaseText<S extends Common, C extends Case>(props: Props<S, C>): JSX.Element {
  const { work, label, text } = props;
  const [{ typed }, cases] = [work.state.value, work.typedCases.value];

  /** A paste is a whole case far more often than a part of one, so it replaces an untouched text. */
  function paste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    const { value, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
    const replacesAll = selectionEnd - selectionStart === value.length;
    const isUntouched = typed === null && selectionStart === selectionEnd;
    if (!replacesAll && !isUntouched && pasted.length <= MOST_CHARACTERS) return;
    event.preventDefault();
    attempt(() => work.read(pasted));
  }

  function type(typed: string): void {
    work.update({ typed });
    if (typeof cases !== "string") work.typedCases.value = [];
  }

  function choose(next: C): void {
    work.replace(next, { typed });
    work.typedCases.value = cases;
  }

  return (
    <section class="card">
      <label class="field">
        <span>{label}</span>
        <textarea
          rows={Math.min(10, Math.max(4, text.split("\n").length))}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          aria-invalid={typeof cases === "string"}
          value={typed ?? text}
          onPaste={paste}
          onInput={({ currentTarget }) => type(currentTarget.value)}
        />
      </label>
      {typeof cases === "string" ? (
        <Problem text={cases} />
      ) : (
        cases.length > 1 && (
          <Select
            label={`The text has ${cases.length} cases`}
            value={work.case.value as C}
            options={cases.map((one, index) => [one, `Case ${index + 1}`])}
            onChange={choose}
          />
        )
      )}
      <div class="buttons">
        <Button isDisabled={typed === null} onPress={() => work.read(typed ?? "")}>
          Use this text
        </Button>
        <CopyButton what="the puzzle" text={() => text}>
          Copy
        </CopyButton>
      </div>
    </section>
  );
}
