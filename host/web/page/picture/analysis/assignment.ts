// The assignment problem, by the Hungarian method in O(n³).

import { cheapest, type Matrix, range } from "./numbers.ts";

interface Row {
  index: number;
  potential: number;
}

interface Column {
  index: number;
  potential: number;
  row?: Row;
  /** Of the shortest path from the new row to this column. */
  distance: number;
  previous?: Column;
}

/** Gives each row a column of its own at the least total cost. Returns the row of each column. */
export function assign(costs: Matrix): number[] {
  const columns = range(costs.size).map((index): Column => ({ index, potential: 0, distance: 0 }));
  for (const index of range(costs.size)) {
    // A new row starts in a spare column. Each row on the path to a free one then moves on.
    const start = { index: -1, potential: 0, distance: 0, row: { index, potential: 0 } };
    let column = nearestFree(costs, columns, start);
    for (; column.previous; column = column.previous) column.row = column.previous.row;
  }
  return columns.map(({ row }) => (row as Row).index);
}

/** Dijkstra's search. The potentials keep every cost that it meets from being negative. */
function nearestFree(costs: Matrix, columns: Column[], start: Column): Column {
  for (const column of columns) column.distance = Infinity;
  const reached: Column[] = [];
  let unreached = columns;
  let last = start;
  while (last.row) {
    reached.push(last);
    for (const column of unreached) {
      const cost = costs.get(last.row.index, column.index) - last.row.potential - column.potential;
      if (last.distance + cost >= column.distance) continue;
      column.distance = last.distance + cost;
      column.previous = last;
    }
    last = cheapest(unreached, ({ distance }) => distance);
    unreached = unreached.filter((column) => column !== last);
  }
  for (const column of reached) {
    (column.row as Row).potential += last.distance - column.distance;
    column.potential -= last.distance - column.distance;
  }
  return last;
}
