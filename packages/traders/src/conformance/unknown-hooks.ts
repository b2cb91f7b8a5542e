import type { Observer, Strategy, Trader } from "@outcry/market-core";

const TRADER_HOOKS: readonly (keyof Trader)[] = [
  "onPeriodStart",
  "onShout",
  "onTrade",
  "onFill",
  "onRejection",
  "onPeriodEnd",
];
const OBSERVER_HOOKS: readonly (keyof Observer)[] = [
  "onPeriodStart",
  "onShout",
  "onTrade",
  "onRoundEnd",
  "onPeriodEnd",
];

const HOOKS_IN_LOWER_CASE = [...TRADER_HOOKS, ...OBSERVER_HOOKS].map((hook) => hook.toLowerCase());

const looksLikeHook = (name: string) =>
  /^on[A-Z]/.test(name) || HOOKS_IN_LOWER_CASE.includes(name.toLowerCase().replaceAll("_", ""));

/** Own and inherited, so that instances of classes count too. */
function propertyNames(part: unknown): string[] {
  if (typeof part !== "object" || part === null) return [];
  return [...Object.getOwnPropertyNames(part), ...propertyNames(Object.getPrototypeOf(part))];
}

/** Returns a strategy that trades as `strategy` does, and reports whatever is named like a hook but never called. */
export function watchingHooks(strategy: Strategy, report: (message: string) => void): Strategy {
  function inspect<Part>(part: Part, owner: string, hooks: readonly string[], advice: string): Part {
    for (const name of propertyNames(part)) {
      if (looksLikeHook(name) && !hooks.includes(name)) report(`The market never calls ${owner}'s ${name}. ${advice}`);
    }
    return part;
  }
  const listing = (hooks: readonly string[]) => `Its hooks are ${hooks.join(", ")}.`;
  inspect(strategy, "the strategy", [], "Hooks belong on what create or observe returns.");
  return {
    name: strategy.name,
    economy: strategy.economy,
    observe: (setup) => inspect(strategy.observe?.(setup), "an observer", OBSERVER_HOOKS, listing(OBSERVER_HOOKS)),
    create: (setup, shared) => inspect(strategy.create(setup, shared), "a trader", TRADER_HOOKS, listing(TRADER_HOOKS)),
  };
}
