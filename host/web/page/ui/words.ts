/** The library writes for a terminal: in lower case, on short lines. */
export function sentence(text: string): string {
  const line = text.trim().replace(/\s+/g, " ");
  return line.charAt(0).toUpperCase() + line.slice(1);
}

/** A cell, for a screen reader. Both numbers are from 0. */
export function place(row: number, column: number): string {
  return `row ${row + 1}, column ${column + 1}`;
}

/** From `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** Those numbers as the options of a `Select`. */
export function numbersFrom(first: number, last: number): [number, string][] {
  return range(first, last).map((number) => [number, String(number)]);
}
