import { InputError, isInputError } from "@outcry/numerics";
import * as z from "zod";
import { strictObject } from "../../files/parse-file.js";
import { isLiveObject, isOwnFactory } from "../../files/settings.js";

/** A schema for each field of an object. */
export type FieldsOf<Value> = Readonly<Record<keyof Value, z.ZodType>>;

/** A built-in factory, and the schema of its options. Ranges are the factory's to check, so that they stand once. */
export interface Part<Options, Built> {
  readonly factory: (options: Options) => Built;
  readonly fields: z.ZodRawShape;
}

/** The types insist on a field for every option, so that a file reaches all that code can. */
export function part<Options, Built>(
  factory: (options: Options) => Built,
  fields: NoInfer<FieldsOf<NonNullable<Options>>>,
): Part<NonNullable<Options>, Built> {
  return { factory, fields };
}

/** A part that has no options. */
export const plainPart = <Built>(factory: () => Built): Part<unknown, Built> => ({ factory, fields: {} });

/** The built-in parts of one sort, by `kind`. */
export type Catalogue<Built> = Readonly<Record<string, Part<never, Built>>>;

/** A built-in part as a file describes it: its `kind` beside its options. */
export type Described<Parts> = {
  [Kind in keyof Parts]: Parts[Kind] extends Part<infer Options, unknown> ? { readonly kind: Kind } & Options : never;
}[keyof Parts];

/** A factory of the user's own beside its options, which treatments and sweeps can then vary. */
export interface OwnFactory<Built> {
  readonly kind: (options: never) => Built;
  readonly [option: string]: unknown;
}

/**
 * Matches what only code can hold. No JSON does, so the JSON Schema leaves it out. A union would take a failure of
 * `z.custom` for a near miss, and report that alone.
 */
export const codePart = z.unknown().check(({ value, issues }) => {
  if (!isLiveObject(value) && !isOwnFactory(value)) issues.push({ code: "custom", input: value });
});

export function partSchema(parts: Catalogue<unknown>): z.ZodType {
  const [first, ...others] = Object.entries(parts).map(([kind, { fields }]) =>
    strictObject({ kind: z.literal(kind), ...fields }),
  );
  const kinds = Object.keys(parts).join(", ");
  const described = z.discriminatedUnion("kind", [first, ...others], { error: `expected one of ${kinds}` });
  const error = ({ input }: { input: unknown }) =>
    typeof input === "function"
      ? "expected what the factory returns, or { kind: factory } with its options"
      : `expected an object whose "kind" is one of ${kinds}`;
  return z.union([described, codePart], { error });
}

/** Runs `work`, and says where any fault in the input lies. */
export function locating<Result>(place: string | undefined, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw place && isInputError(error) ? new InputError(`${place}: ${error.message}`, { cause: error }) : error;
  }
}

/** Builds a part that has passed {@link partSchema}. */
export function buildPart<Built>(path: string, parts: Catalogue<Built>, description: unknown): Built {
  if (isLiveObject(description)) return description as Built;
  const { kind, ...options } = description as { kind: string | OwnFactory<Built>["kind"] };
  const factory = typeof kind === "string" ? parts[kind].factory : kind;
  return locating(path, () => factory(options as never));
}
