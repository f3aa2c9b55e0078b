// A game on the case in hand. The page keeps the actions, and the library says what they lead to.

import { useEffect, useState } from "preact/hooks";
import type { Action, Case, Position, Subject } from "../solver/protocol.ts";
import { type JobState, useJob, useThread } from "../solver/use-job.ts";
import { type Common, NEW_GAME, type Work } from "../state/work.ts";

/** A long animation is hurried to fit the second figure. */
const FRAME_MS = 450;
const ANIMATION_MS = 6000;

export interface Game<Frame> extends JobState<Position<Frame>> {
  subject: Subject;
  actions: Action[];
  milliseconds: number;
  /** The position's, or one on the way to it. */
  frame: Frame;
  isAnimating: boolean;
  act(action: Action): void;
  restart(): void;
}

export function useGame<S extends Common, C extends Case>(
  work: Work<S, C>,
  subject: Subject,
): Game<C["frame"]> {
  const { actions, milliseconds } = work.state.value;
  const position = useJob(useThread<C>(), subject, "play", actions);
  const isOver = position.reply?.over === true;
  const moving = useAnimation(position.reply);
  useClock(
    work,
    !isOver && !position.error && actions.some((action) => typeof action !== "string"),
  );

  // The reply before is of no use if it was about another case.
  const isStale = position.isBusy && actions.length === 0;
  const start = (work.case.value as C).frame;
  return {
    ...position,
    subject,
    actions,
    milliseconds,
    frame: isStale ? start : (moving ?? position.reply?.frame ?? start),
    isAnimating: moving !== undefined,
    act(action) {
      if (isOver && !position.isBusy && action !== "undo") return;
      work.update({ actions: [...work.state.value.actions, action] });
    },
    restart: () => work.update(NEW_GAME),
  };
}

/** Each frame that comes before the position, in turn. */
function useAnimation<Frame>(position: Position<Frame> | undefined): Frame | undefined {
  const [shown, setShown] = useState({ position, frames: 0 });
  const isWanted = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  const steps = (isWanted && position?.animation) || [];
  const frames = shown.position === position ? shown.frames : 0;
  useEffect(() => {
    if (frames >= steps.length) return;
    const time = Math.min(FRAME_MS, ANIMATION_MS / steps.length);
    const timer = setTimeout(() => setShown({ position, frames: frames + 1 }), time);
    return () => clearTimeout(timer);
  }, [position, frames, steps.length]);
  return steps[frames]?.frame;
}

/** Adds to the game's time while it is running, and in sight. */
function useClock<S extends Common, C extends Case>(work: Work<S, C>, isRunning: boolean): void {
  useEffect(() => {
    if (!isRunning) return;
    let [last, wasHidden] = [performance.now(), document.hidden];
    const tick = () => {
      const [now, { milliseconds, actions }] = [performance.now(), work.state.value];
      if (!wasHidden && actions.length > 0) {
        work.update({ milliseconds: milliseconds + Math.round(now - last) });
      }
      [last, wasHidden] = [now, document.hidden];
    };
    const timer = setInterval(tick, 1000);
    document.addEventListener("visibilitychange", tick);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", tick);
      tick();
    };
  }, [work, isRunning]);
}
