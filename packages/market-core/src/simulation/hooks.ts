import { InputError } from "@outcry/numerics";
import type { Recorder } from "../measures/measure.js";
import type { Observer, Trader } from "../trading/strategy.js";

/** The hooks that the market calls on each sort of part. */
const HOOKS = {
  trader: ["onPeriodStart", "onShout", "onTrade", "onFill", "onRejection", "onPeriodEnd"] satisfies (keyof Trader)[],
  observer: ["onPeriodStart", "onShout", "onTrade", "onRoundEnd", "onPeriodEnd"] satisfies (keyof Observer)[],
  recorder: ["onOrder", "onTrade", "onRoundEnd", "onPeriodEnd"] satisfies (keyof Recorder)[],
};

const ALL_HOOKS = [...new Set(Object.values(HOOKS).flat())];
const HOOKS_IN_LOWER_CASE = ALL_HOOKS.map((hook) => hook.toLowerCase());

const looksLikeHook = (name: string) =>
  /^on/i.test(name) && (/^on[A-Z]/.test(name) || HOOKS_IN_LOWER_CASE.includes(name.toLowerCase().replaceAll("_", "")));

/** Own and inherited, so that instances of classes count too. */
function propertyNames(part: unknown): string[] {
  if (typeof part !== "object" || part === null || part === Object.prototype) return [];
  return Object.getOwnPropertyNames(part).concat(propertyNames(Object.getPrototypeOf(part)));
}

const hasMethod = (part: unknown, name: string) => typeof Object(part)[name] === "function";

const uncalled = (subject: string, name: string, advice: string) =>
  new InputError(`${subject} has a method ${name}, which the market never calls. ${advice}`);

/** A misspelt hook would never be called, and the results would look sound. */
export function checkHooks(sort: keyof typeof HOOKS, part: unknown, subject = "it"): void {
  const hooks: readonly string[] = HOOKS[sort];
  const name = propertyNames(part).find((own) => looksLikeHook(own) && !hooks.includes(own) && hasMethod(part, own));
  if (name === undefined) return;
  throw uncalled(subject, name, `Its hooks are ${hooks.join(", ")}. If that is a helper of yours, rename it.`);
}

/** Refuses a hook that was put on a strategy or measure in place of the parts that it `created`. */
export function checkHooksPlaced(maker: object, created: readonly unknown[], subject = "it"): void {
  const name = ALL_HOOKS.find((hook) => hasMethod(maker, hook) && !created.some((part) => hasMethod(part, hook)));
  if (name !== undefined) throw uncalled(subject, name, "Hooks belong on what create returns.");
}
