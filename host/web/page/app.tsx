import type { JSX } from "preact";
import { PUZZLES, show, shown } from "./puzzles.ts";
import { forgetTables } from "./sliding/tables.ts";
import { PUZZLE_NAMES } from "./solver/protocol.ts";
import { attempt } from "./state/notices.ts";
import { Tabs } from "./ui/fields.tsx";
import { Icon } from "./ui/icon.tsx";
import { Notices } from "./ui/notices.tsx";

export function App(): JSX.Element {
  const { View } = PUZZLES[shown.value];
  return (
    <>
      <header class="masthead">
        <h1>
          <Icon name="logo" /> tripuz
        </h1>
        <Tabs
          label="Puzzle"
          value={shown.value}
          options={PUZZLE_NAMES.map((name) => [name, PUZZLES[name].title])}
          onChange={(name) => attempt(() => show(name))}
        />
      </header>
      <main>
        <Notices />
        <View />
      </main>
      <footer>
        <p>
          This page is one file, and works with no network. Nothing that you put in it leaves this
          device.{" "}
          <button type="button" class="link" onClick={() => attempt(forgetTables)}>
            Delete its stored tables
          </button>
        </p>
      </footer>
    </>
  );
}
