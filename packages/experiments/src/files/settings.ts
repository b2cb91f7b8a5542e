import { InputError } from "@outcry/numerics";

/**
 * New values by dotted path, such as `{ "rules.tax": 0.01 }`. In a list, a step is an index, an entry's `name` (or else its `kind`), or `*`
 * for every entry: `"groups.insiders.count"`, `"groups.*.endowment.cash"`.
 */
export type Settings = Readonly<Record<string, unknown>>;

/** Code, such as a user's own strategy, as opposed to a description that names a factory. */
export function isLiveObject(value: unknown): boolean {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return false;
  const fields = value as Record<string, unknown>;
  return typeof fields.create === "function";
}

export const isOwnFactory = (value: unknown): boolean => typeof Object(value).kind === "function";

const MOST_STEPS = 32;

/** A measure is named after its kind unless it says otherwise. */
function nameOf(entry: unknown): unknown {
  const { name, kind } = (entry ?? {}) as { name?: unknown; kind?: unknown };
  return name ?? kind;
}

function withinList(
  list: readonly unknown[],
  step: string,
  change: (entry: unknown) => unknown,
  path: string,
): unknown[] {
  const names = list.map(nameOf);
  const named = names.indexOf(step);
  const index = named < 0 && /^\d+$/.test(step) ? Number(step) : named;
  if (step !== "*" && (index < 0 || index >= list.length)) {
    const choices = [...names.filter((name) => typeof name === "string"), `an index below ${list.length}`, "*"];
    throw new InputError(`The path "${path}" has no entry "${step}"; expected ${choices.join(", ")}.`);
  }
  return list.map((entry, at) => (step === "*" || at === index ? change(entry) : entry));
}

function withValue(target: unknown, steps: readonly string[], value: unknown, path: string, isOwn = false): unknown {
  if (steps.length === 0) return value;
  const [step, ...rest] = steps;
  // A factory of the user's own has no schema, so nothing later would notice a misspelt option, at any depth.
  const hasNoSchema = isOwn || isOwnFactory(target);
  const change = (inner: unknown) => withValue(inner, rest, value, path, hasNoSchema);
  if (Array.isArray(target)) return withinList(target, step, change, path);
  if (isLiveObject(target)) {
    throw new InputError(
      `The path "${path}" leads into an object that is already built. Write it as { kind: factory, ${step}: ... } to vary its options.`,
    );
  }
  if (target !== undefined && (typeof target !== "object" || target === null)) {
    throw new InputError(
      `The path "${path}" looks for "${step}" inside ${JSON.stringify(target)}, which has no parts.`,
    );
  }
  const fields: Record<string, unknown> = { ...target };
  if (hasNoSchema && !Object.hasOwn(fields, step)) {
    const options = Object.keys(fields).filter((key) => key !== "kind");
    throw new InputError(
      `The path "${path}" can vary only an option that is written beside your factory. ` +
        `There is no "${step}"; it has ${options.join(", ") || "none"}.`,
    );
  }
  return { ...fields, [step]: change(Object.hasOwn(fields, step) ? fields[step] : undefined) };
}

/** Returns a copy of `description` with the settings applied in order. The caller checks the result against its schema. */
export function applySettings(description: unknown, settings: Settings): unknown {
  return Object.entries(settings).reduce((changed, [path, value]) => {
    const steps = path.split(".");
    if (steps.length > MOST_STEPS)
      throw new InputError(`A path may have at most ${MOST_STEPS} steps; got ${steps.length}.`);
    return withValue(changed, steps, value, path);
  }, description);
}
