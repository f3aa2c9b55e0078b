import type { JSX } from "preact";
import type { Case } from "../solver/protocol.ts";
import type { Common, Work } from "../state/work.ts";
import { Button } from "./fields.tsx";

/** Under the board in every editor. */
export function EditorButtons<S extends Common, C extends Case>(props: {
  work: Work<S, C>;
  onSolve?(): unknown;
}): JSX.Element {
  const { work, onSolve } = props;

  /** Text that has been typed is what the user means, though they have not said so. */
  async function finish(): Promise<unknown> {
    await work.settle();
    const [{ typed }, cases] = [work.state.value, work.typedCases.value];
    const isChosen = typeof cases !== "string" && cases.length > 1;
    if (typed !== null && !isChosen && !(await work.read(typed))) return;
    work.update({ mode: "solve" });
    return onSolve?.();
  }

  return (
    <div class="buttons">
      <Button kind="primary" onPress={finish}>
        Solve this
      </Button>
      <Button isDisabled={work.earlier.value.length === 0} onPress={() => work.undo()}>
        Undo
      </Button>
    </div>
  );
}
