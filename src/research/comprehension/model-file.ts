import { readFile } from "node:fs/promises";
import * as z from "zod/mini";
import { ClassheatError } from "../../core/error.ts";
import { PRODUCT } from "../../core/product.ts";
import type { Weights } from "./model.ts";
import type { HeldOut } from "./result.ts";

const KIND = "comprehension model";
const VERSION = 1;

export interface Model extends Weights {
  /** The names of the features, in the order of the weights. */
  features: string[];
  /** Absent or null where it was not measured. */
  heldOut?: HeldOut | null;
}

const numbers = z.array(z.number());
const SHAPE = z.object({
  features: z.array(z.string()),
  heldOut: z.nullish(
    z.object({
      learners: z.number(),
      accuracy: z.number(),
      commonerLabel: z.number(),
      auc: z.nullable(z.number()),
      lowestAuc: z.nullable(z.number()),
    }),
  ),
  mean: numbers,
  sd: numbers,
  discriminant: numbers,
  encoder: z.array(numbers),
  classifiers: z.array(z.object({ layer: z.array(numbers), output: numbers })),
});

function fitsTogether({ features, mean, sd, discriminant, encoder, classifiers }: Model): boolean {
  const codes = encoder[0]?.length ?? 0;
  const sound = ({ layer, output }: Model["classifiers"][number]): boolean =>
    layer.length === codes + 2 && layer.every((row) => row.length === output.length - 2);
  return (
    [mean, sd, discriminant, encoder].every(({ length }) => length === features.length) &&
    encoder.every(({ length }) => length === codes) &&
    classifiers.length > 0 &&
    classifiers.every(sound)
  );
}

export const modelText = (model: Model): string =>
  `${JSON.stringify({ generator: PRODUCT, kind: KIND, version: VERSION, ...model })}\n`;

export async function readModel(path: string): Promise<Model> {
  const text = await readFile(path, "utf8");
  const unusable = new ClassheatError(
    `${path}: this is not a whole comprehension model. Make one with classheat comprehension train.`,
  );
  let stored: { kind?: string; version?: number } | null;
  try {
    stored = JSON.parse(text);
  } catch {
    throw unusable;
  }
  if (stored?.kind === KIND && stored.version !== VERSION)
    throw new ClassheatError(
      `${path}: this model has format version ${stored.version}, and this classheat reads ${VERSION}. Upgrade classheat.`,
    );
  const { data } = SHAPE.safeParse(stored);
  if (!data || !fitsTogether(data)) throw unusable;
  return data;
}
