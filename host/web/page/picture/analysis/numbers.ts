// Lists and tables of numbers.

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

/** An item that must be there. The innermost loops use `?? 0` instead, which is faster. */
export function at<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`there is no item ${index}`);
  return item;
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: number[]): number {
  return sum(values) / values.length;
}

export function deviation(values: number[]): number {
  const centre = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - centre) ** 2)));
}

export function median(values: number[]): number {
  return at(
    values.toSorted((a, b) => a - b),
    values.length >> 1,
  );
}

/** The first of the items that cost least. */
export function cheapest<T>(items: T[], cost: (item: T) => number): T {
  const costs = items.map(cost);
  return at(items, costs.indexOf(costs.reduce((a, b) => Math.min(a, b))));
}

/** A square table. */
export class Matrix {
  readonly size: number;
  readonly #values: Float64Array;

  constructor(size: number, value: (row: number, column: number) => number) {
    this.size = size;
    this.#values = new Float64Array(size * size).map((_, index) =>
      value(Math.floor(index / size), index % size),
    );
  }

  get(row: number, column: number): number {
    return this.#values[row * this.size + column] ?? 0;
  }
}
