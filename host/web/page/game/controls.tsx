// What every game shows beside its board.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { useJob, useThread } from "../solver/use-job.ts";
import { Button, Problem } from "../ui/fields.tsx";
import { useKeys } from "../ui/keys.ts";
import { sentence } from "../ui/words.ts";
import type { Game } from "./use-game.ts";

export function GameButtons<Frame>({ game }: { game: Game<Frame> }): JSX.Element {
  const [hint, undo] = [() => game.act("hint"), () => game.act("undo")];
  useKeys(({ key }) => ({ h: hint, u: undo })[key.toLowerCase()]);
  const seconds = Math.floor(game.milliseconds / 1000);
  return (
    <div class="buttons">
      <Button isDisabled={game.reply?.over} onPress={hint}>
        Hint
      </Button>
      <Button onPress={undo}>Undo</Button>
      <Button onPress={game.restart}>Restart</Button>
      <span class="timer" role="timer" aria-label="Time">
        {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
      </span>
    </div>
  );
}

interface Props<Frame> {
  game: Game<Frame>;
  /** How to start another game. */
  children: ComponentChildren;
}

export function GamePanel<Frame>({ game, children }: Props<Frame>): JSX.Element {
  const { reply, error, actions } = game;
  // A review is of the game as it was, so the next action closes it.
  const [reviewed, setReviewed] = useState<unknown>();
  const isReviewed = reviewed === actions;
  return (
    <>
      <div class="report" role="status" data-over={reply?.over}>
        <h2>{reply ? sentence(reply.status) : error ? "No game" : "Getting ready…"}</h2>
        {reply?.message.split("\n").map((line) => (
          <p key={line}>{sentence(line)}</p>
        ))}
      </div>
      <Problem text={error} />
      <div class="buttons">
        <Button
          kind={reply?.over && !isReviewed ? "primary" : undefined}
          isDisabled={actions.length === 0}
          onPress={() => setReviewed(isReviewed ? undefined : actions)}
        >
          {isReviewed ? "Close the review" : "Review my moves"}
        </Button>
        {children}
      </div>
      {isReviewed && <Review game={game} />}
    </>
  );
}

/** It has its own thread, so that closing it stops its search. */
function Review<Frame>({ game }: { game: Game<Frame> }): JSX.Element {
  const { reply, error } = useJob(useThread(), game.subject, "review", game.actions);
  return (
    <section class="card review" aria-label="Review">
      <p role="status">{reply ? sentence(reply.summary) : error ? "" : "Reviewing…"}</p>
      <Problem text={error} />
      <ol>
        {reply?.moves.map(({ words, mistake }, index) => (
          <li key={index} data-mistake={mistake}>
            {mistake && <strong>Mistake: </strong>}
            {words}
          </li>
        ))}
      </ol>
    </section>
  );
}
