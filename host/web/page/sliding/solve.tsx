// A sliding board's solution, a push at a time.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Walkthrough } from "../solver/protocol.ts";
import { Failure, quickThread } from "../solver/thread.ts";
import { causeOf, notify } from "../state/notices.ts";
import { Button, CopyButton } from "../ui/fields.tsx";
import { Stepper } from "../ui/stepper.tsx";
import { sentence } from "../ui/words.ts";
import { Layout } from "../ui/workspace.tsx";
import { SlidingBoard } from "./board.tsx";
import { NotationSelect } from "./notation.tsx";
import { PictureButton } from "./picture-button.tsx";
import { SearchButton, SearchLimit } from "./search-controls.tsx";
import { exchanged } from "./tiles.ts";
import { Unsolvable } from "./unsolvable.tsx";
import { type SlidingCase, shuffle, sizeOf, work } from "./work.ts";

export function SlidingSolve({ current }: { current: SlidingCase }): JSX.Element {
  const { step: wanted, picture, best, limit } = work.state.value;
  const { tiles } = current.frame;
  const { rows, columns, cells } = sizeOf(tiles);
  const walkthrough = useWalkthrough(current);
  const pushes = walkthrough?.pushes ?? [];
  const step = Math.min(wanted, pushes.length);
  const slid = pushes.slice(0, step).flatMap((push) => push.tiles);
  const next = pushes[step];

  const stage = (
    <>
      <SlidingBoard
        tiles={exchanged(
          tiles,
          slid.map((tile) => [tile, 0]),
        )}
        goal={current.details.goalTiles}
        picture={picture}
        marked={next?.tiles}
        way={next?.way}
      />
      {pushes.length > 0 && (
        <Stepper
          step={step}
          last={pushes.length}
          caption={next?.words ?? "Every tile is home"}
          onStep={(step) => work.update({ step })}
        />
      )}
    </>
  );
  return (
    <Layout stage={stage}>
      <Unsolvable current={current} />
      {!current.details.unsolvable && (
        <>
          <div class="report" role="status" data-over={walkthrough?.optimal}>
            <h2>
              {walkthrough
                ? sentence(walkthrough.result)
                : `Solve a ${rows}×${columns} sliding puzzle`}
            </h2>
            {best && <ShorterOffer moves={best.moves} />}
          </div>
          {(!walkthrough?.optimal || limit === "nodes") && <SearchButton cells={cells} />}
        </>
      )}
      <div class="buttons">
        <Button onPress={() => work.update({ mode: "edit" })}>Enter your own</Button>
        <PictureButton />
        <Button onPress={() => shuffle(current)}>Shuffle</Button>
      </div>
      {walkthrough && pushes.length > 0 && <Moves walkthrough={walkthrough} />}
      {!current.details.unsolvable && <SearchLimit cells={cells} />}
    </Layout>
  );
}

function ShorterOffer({ moves }: { moves: string }): JSX.Element | null {
  if (moves === work.state.value.followed) return null;
  return (
    <p>
      A solution of {moves.length} moves has been found.{" "}
      <Button kind="link" onPress={() => work.update({ followed: moves, step: 0 })}>
        Start again with it
      </Button>
    </p>
  );
}

function Moves({ walkthrough }: { walkthrough: Walkthrough }): JSX.Element {
  const moves = walkthrough.notations[work.state.value.notation] ?? "";
  return (
    <section class="card">
      <label class="field">
        <span>Moves</span>
        <textarea readOnly rows={3} value={moves} />
      </label>
      <div class="fields">
        <NotationSelect />
        <CopyButton what="the moves" text={() => moves}>
          Copy the moves
        </CopyButton>
      </div>
    </section>
  );
}

/** The followed solution in words. Saved moves that do not solve the board are dropped. */
function useWalkthrough(current: SlidingCase): Walkthrough | undefined {
  const { best, followed: moves } = work.state.value;
  const lowerBound = best?.lowerBound;
  const [last, setLast] = useState<[SlidingCase, Walkthrough]>();
  useEffect(() => {
    if (lowerBound === undefined) return setLast(undefined);
    const asked = quickThread().ask(work.subject(), "walkThrough", { moves, lowerBound });
    asked.then(
      (reply) => setLast([current, reply]),
      (error) => {
        if (!(error instanceof Failure)) work.update({ best: null, followed: "", step: 0 });
        notify(`The solution cannot be shown: ${causeOf(error)}`, { isError: true });
      },
    );
  }, [current, moves, lowerBound]);
  return best !== null && last?.[0] === current ? last[1] : undefined;
}
