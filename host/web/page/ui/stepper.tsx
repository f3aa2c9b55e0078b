// Goes through a solution a step at a time, or plays it.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, Select } from "./fields.tsx";
import { useKeys } from "./keys.ts";
import { sentence } from "./words.ts";

/** The milliseconds that a step takes. */
const PACES: [number, string][] = [
  [1600, "Slow"],
  [700, "Normal"],
  [250, "Fast"],
  [40, "Very fast"],
];

interface Props {
  step: number;
  last: number;
  caption: string;
  onStep(step: number): void;
}

export function Stepper({ step, last, caption, onStep }: Props): JSX.Element {
  const [isPlaying, setPlaying] = useState(false);
  const [pace, setPace] = useState(700);
  useEffect(() => {
    if (!isPlaying) return;
    if (step >= last) return setPlaying(false);
    const timer = setTimeout(() => onStep(step + 1), pace);
    return () => clearTimeout(timer);
  }, [isPlaying, step, last, pace]);

  function go(to: number): void {
    setPlaying(false);
    onStep(Math.max(0, Math.min(last, to)));
  }

  function toggle(): void {
    if (!isPlaying) onStep(step < last ? step + 1 : 0);
    setPlaying(!isPlaying);
  }

  useKeys(
    ({ key }) =>
      ({ ArrowLeft: () => go(step - 1), ArrowRight: () => go(step + 1), " ": toggle })[key],
  );
  const [isFirst, isLast] = [step === 0, step >= last];
  return (
    <section class="stepper" aria-label="Steps">
      <p class="caption" aria-live={isPlaying ? "off" : "polite"}>
        {sentence(caption)}
      </p>
      <div class="transport">
        <Button icon="first" label="First step" isDisabled={isFirst} onPress={() => go(0)} />
        <Button icon="left" label="Step back" isDisabled={isFirst} onPress={() => go(step - 1)} />
        <Button
          icon={isPlaying ? "pause" : "play"}
          label={isPlaying ? "Pause" : "Play the steps"}
          onPress={toggle}
        />
        <Button
          kind="primary"
          icon="right"
          label="Next step"
          isDisabled={isLast}
          onPress={() => go(step + 1)}
        />
        <Button icon="last" label="Last step" isDisabled={isLast} onPress={() => go(last)} />
      </div>
      <div class="scrubber">
        <input
          type="range"
          aria-label="Step"
          min={0}
          max={last}
          value={step}
          onInput={({ currentTarget }) => go(currentTarget.valueAsNumber)}
        />
        <span>
          {step} / {last}
        </span>
        <Select label="Speed" value={pace} options={PACES} onChange={setPace} />
      </div>
    </section>
  );
}
