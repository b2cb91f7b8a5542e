import { InputError } from "@outcry/numerics";
import type { Recorder } from "../measures/measure.js";
import type { Observer, Trader } from "../trading/strategy.js";

/** The hooks that the market calls on each sort of part. */
const HOOKS = {
  strategy: [],
  measure: [],
  trader: ["onPeriodStart", "onShout", "onTrade", "onFill", "onRejection", "onPeriodEnd"] satisfies (keyof Trader)[],
  observer: ["onPeriodStart", "onShout", "onTrade", "onRoundEnd", "onPeriodEnd"] satisfies (keyof Observer)[],
  recorder: ["onOrder", "onTrade", "onRoundEnd", "onPeriodEnd"] satisfies (keyof Recorder)[],
};

const HOOKS_IN_LOWER_CASE = Object.values(HOOKS).flatMap((hooks) => hooks.map((hook) => hook.toLowerCase()));

const looksLikeHook = (name: string) =>
  /^on[A-Z]/.test(name) || HOOKS_IN_LOWER_CASE.includes(name.toLowerCase().replaceAll("_", ""));

/** Own and inherited, so that instances of classes count too. */
function propertyNames(part: unknown): string[] {
  if (typeof part !== "object" || part === null || part === Object.prototype) return [];
  return Object.getOwnPropertyNames(part).concat(propertyNames(Object.getPrototypeOf(part)));
}

/** A misspelt or misplaced hook would never be called, and the results would look sound. */
export function checkHooks(sort: keyof typeof HOOKS, part: unknown, subject = "it"): void {
  const hooks: readonly string[] = HOOKS[sort];
  for (const name of propertyNames(part)) {
    if (!/^on/i.test(name) || hooks.includes(name) || !looksLikeHook(name)) continue;
    if (typeof Object(part)[name] !== "function") continue;
    const advice = hooks.length > 0 ? `Its hooks are ${hooks.join(", ")}.` : "Hooks belong on what create returns.";
    throw new InputError(`${subject} has a method ${name}, which the market never calls. ${advice}`);
  }
}
