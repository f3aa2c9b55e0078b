// The controls that every view uses.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { attempt, notify } from "../state/notices.ts";
import { Icon, type IconName } from "./icon.tsx";
import { sentence } from "./words.ts";

interface ButtonProps {
  /** If it gives a promise, the user is told of its failure. */
  onPress(): unknown;
  kind?: "primary" | "link";
  /** The button stays in the tab order, so that the focus is not lost when this changes. */
  isDisabled?: boolean;
  isPressed?: boolean;
  /** With an icon, `label` is the button's name. */
  icon?: IconName;
  label?: string;
  children?: ComponentChildren;
}

export function Button(props: ButtonProps): JSX.Element {
  const { onPress, kind, isDisabled, isPressed, icon, label, children } = props;
  return (
    <button
      type="button"
      class={kind}
      aria-label={label}
      title={label}
      aria-disabled={isDisabled}
      aria-pressed={isPressed}
      onClick={() => isDisabled || attempt(async () => onPress())}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface CopyProps {
  /** What is copied, such as `the link`. */
  what: string;
  text(): string;
  children: ComponentChildren;
}

export function CopyButton({ what, text, children }: CopyProps): JSX.Element {
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text());
      notify(`Copied ${what}.`);
    } catch {
      // There is no clipboard on a plain http site, or without the user's leave.
      notify(`This browser does not let the page copy. Here is ${what}:`, { copy: text() });
    }
  }
  return <Button onPress={copy}>{children}</Button>;
}

interface ChoiceProps<T> {
  label: string;
  value: T;
  /** Each value, with its words. */
  options: [T, string][];
  onChange(value: T): unknown;
}

export function Select<T>({ label, value, options, onChange }: ChoiceProps<T>): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <select
        value={options.findIndex(([option]) => option === value)}
        onChange={({ currentTarget }) =>
          attempt(async () => onChange(options[currentTarget.selectedIndex]?.[0] as T))
        }
      >
        {options.map(([, words], index) => (
          <option key={words} value={index}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Buttons that choose what the page shows. */
export function Tabs<T>({ label, value, options, onChange }: ChoiceProps<T>): JSX.Element {
  return (
    <nav class="tabs" aria-label={label}>
      {options.map(([option, words]) => (
        <button
          key={words}
          type="button"
          aria-current={option === value}
          onClick={() => onChange(option)}
        >
          {words}
        </button>
      ))}
    </nav>
  );
}

/** The cause of a refusal, beside the control that it is about. */
export function Problem({ text }: { text: string | undefined }): JSX.Element | null {
  const shown = useRef<HTMLParagraphElement>(null);
  // On a phone the control can be a screen away from the paste or the button that it answers.
  useEffect(() => void shown.current?.scrollIntoView({ block: "nearest" }), [text]);
  return text ? (
    <p ref={shown} class="problem" role="alert">
      {sentence(text)}
    </p>
  ) : null;
}
