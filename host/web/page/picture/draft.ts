// The work in hand on a picture puzzle. It is a part of the saved state.

import * as v from "valibot";
import { MOST_TILES, unchanged } from "./order.ts";
import { isUsable } from "./perspective.ts";

/**
 * The limits of a kept picture: on its sides in pixels, and on its URL so that storage holds two.
 */
export const LEAST_SIDE = 32;
export const MOST_SIDE = 1280;
export const MOST_CHARACTERS = 450_000;

function integer(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

const Fraction = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const Point = v.strictTuple([Fraction, Fraction]);
const Cell = integer(0, MOST_TILES ** 2 - 1);

const Photo = v.object({
  url: v.pipe(
    v.string(),
    v.maxLength(MOST_CHARACTERS),
    v.regex(/^data:image\/jpeg;base64,\/9j\/[A-Za-z\d+/]+={0,2}$/),
  ),
  width: integer(LEAST_SIDE, MOST_SIDE),
  height: integer(LEAST_SIDE, MOST_SIDE),
  corners: v.pipe(v.strictTuple([Point, Point, Point, Point]), v.check(isUsable)),
});

export type Photo = v.InferOutput<typeof Photo>;

export const PictureDraft = v.pipe(
  v.object({
    /**
     * "finished" is the crop of the finished picture, which is a part of putting tiles in order.
     */
    step: v.picklist(["crop", "blank", "order", "finished"]),
    /** Of the scrambled puzzle. */
    photo: Photo,
    finished: v.nullable(Photo),
    rows: integer(2, MOST_TILES),
    columns: integer(2, MOST_TILES),
    /** The photo's empty cell. It and `order` are null until they have been suggested. */
    blank: v.nullable(Cell),
    order: v.nullable(v.array(Cell)),
    /** The cells whose suggested places are in doubt. */
    unsure: v.array(Cell),
  }),
  v.check(({ step, finished, rows, columns, blank, order, unsure }) => {
    const cells = unchanged({ rows, columns });
    return (
      (step !== "finished" || finished !== null) &&
      (blank === null ? step === "crop" || step === "blank" : blank < cells.length) &&
      (order === null || String(order.toSorted((a, b) => a - b)) === String(cells)) &&
      unsure.every((cell) => cell < cells.length)
    );
  }),
);

export type PictureDraft = v.InferOutput<typeof PictureDraft>;

/** What a draft has when its cells are new. */
export const NO_ORDER = { blank: null, order: null, unsure: [] };
