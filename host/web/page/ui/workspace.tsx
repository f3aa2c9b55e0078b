// The frame round each puzzle's three modes.

import type { ComponentChildren, ComponentType, JSX } from "preact";
import type { Case } from "../solver/protocol.ts";
import { attempt } from "../state/notices.ts";
import type { Common, Work } from "../state/work.ts";
import { CopyButton, Tabs } from "./fields.tsx";
import { usePaste } from "./keys.ts";

type Mode = Common["mode"];

const MODES: [Mode, string][] = [
  ["solve", "Solve"],
  ["edit", "Edit"],
  ["play", "Play"],
];

interface Props<S extends Common, C extends Case> {
  work: Work<S, C>;
  views: Record<Mode, ComponentType<{ current: C }>>;
  onPasteFile?(file: File): Promise<void>;
}

export function Workspace<S extends Common, C extends Case>(props: Props<S, C>): JSX.Element {
  const { work, views, onPasteFile } = props;
  usePaste((data) => {
    const [text, file] = [data.getData("text/plain"), data.files[0]];
    // A spreadsheet copies its cells both as text and as a picture.
    if (file && onPasteFile && text === "") return attempt(() => onPasteFile(file));
    attempt(async () => (await work.read(text)) && work.offerUndo("Pasted."));
  });

  const [{ mode }, current] = [work.state.value, work.case.value];
  if (current === undefined) return <p class="waiting">Starting…</p>;
  const View = views[mode];
  return (
    <>
      <div class="modes">
        <Tabs
          label="Mode"
          value={mode}
          options={MODES}
          onChange={(mode) => work.update({ mode })}
        />
        <CopyButton what="the link" text={() => work.link()}>
          Copy link
        </CopyButton>
      </div>
      <View current={current} />
    </>
  );
}

interface LayoutProps {
  /** The board, and what must stay beside it on a phone. */
  stage: ComponentChildren;
  children: ComponentChildren;
}

export function Layout({ stage, children }: LayoutProps): JSX.Element {
  return (
    <div class="layout">
      <div class="stage">{stage}</div>
      <div class="panel">{children}</div>
    </div>
  );
}

interface BoardProps {
  /** Those of the drawing. */
  width: number;
  height: number;
  drawing: ComponentChildren;
  /** Its `CellGrid`. */
  children: ComponentChildren;
}

/** A drawing that is as large as the window allows. */
export function Board({ width, height, drawing, children }: BoardProps): JSX.Element {
  return (
    <div class="board" style={{ "--aspect": width / height }}>
      <div>
        <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          {drawing}
        </svg>
        {children}
      </div>
    </div>
  );
}
