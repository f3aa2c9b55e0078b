// The button that starts and stops a search, its limit, and its progress.

import type { JSX } from "preact";
import { quickThread } from "../solver/thread.ts";
import { useJob } from "../solver/use-job.ts";
import { Button, Select } from "../ui/fields.tsx";
import { budgetOf, PROVABLE_CELLS, running, solve, USUAL_SECONDS } from "./search.ts";
import { built, ready, SMALL_CELLS } from "./tables.ts";
import { type SlidingState, work } from "./work.ts";

const counts = new Intl.NumberFormat("en", { notation: "compact", compactDisplay: "long" });

export function SearchButton({ cells }: { cells: number }): JSX.Element {
  const [state, search] = [work.state.value, running.value];
  const budget = budgetOf(state, cells);
  const { reply: file, isBusy } = useJob(quickThread(), work.subject(budget), "tablesNeeded", null);
  // Large tables are built only by a button that says so.
  const mayBuild = cells > SMALL_CELLS && budget.seconds === undefined;
  const toBuild = mayBuild && file && !ready.value[file.name] ? file.bytes : undefined;
  const verb = state.best ? "Search again" : "Solve";
  const share = built.value[search?.awaits.value ?? ""];
  return (
    <div class="search" data-first={state.best === null}>
      <Button
        kind={state.best ? undefined : "primary"}
        isDisabled={!search && mayBuild && isBusy}
        onPress={() => (search ? search.stop() : solve())}
      >
        {search ? "Stop" : verb}
        {!search && toBuild && `, with ${Math.ceil(toBuild / 1e6)} MB of tables`}
      </Button>
      {search && (
        <label class="field">
          <span>
            {search.awaits.value
              ? "Getting the tables for a proof…"
              : `Searching: ${counts.format(search.nodes.value)} boards so far`}
          </span>
          <progress key={share === undefined} value={share} />
        </label>
      )}
    </div>
  );
}

export function SearchLimit({ cells }: { cells: number }): JSX.Element {
  const { limit, nodes } = work.state.value;
  const isSmall = cells <= SMALL_CELLS;
  const options: [SlidingState["limit"], string][] = [
    ["auto", isSmall ? "Until proved shortest" : `${USUAL_SECONDS} seconds`],
    [1, "1 second"],
    [60, "1 minute"],
    [600, "10 minutes"],
    ["nodes", "A number of nodes"],
  ];
  if (!isSmall && cells <= PROVABLE_CELLS) options.push(["proof", "Until proved; may take hours"]);

  function setNodes({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    if (currentTarget.reportValidity()) work.update({ nodes: currentTarget.valueAsNumber });
  }

  return (
    <div class="fields">
      <Select
        label="Search for"
        value={options.some(([option]) => option === limit) ? limit : "auto"}
        options={options}
        onChange={(limit) => work.update({ limit })}
      />
      {limit === "nodes" && (
        <label class="field">
          <span>Nodes</span>
          <input
            type="number"
            required
            min={0}
            max={1e15}
            defaultValue={nodes}
            onChange={setNodes}
          />
        </label>
      )}
    </div>
  );
}
