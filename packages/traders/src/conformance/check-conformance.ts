import type { Strategy } from "@outcry/market-core";
import { checkInteger, checkOptions, DEFAULT_SEED, describeValue, InputError } from "@outcry/numerics";
import { examine, type Finding, type ProblemKind } from "./examine.js";
import { type MarketBuilder, standardMarkets } from "./markets.js";

export interface ConformanceOptions {
  readonly seed?: number;
  /**
   * Markets to use in place of the standard ones, by name. The standard ones cover every built-in mechanism and
   * schedule, in every built-in economy or in the one that the strategy's `economy` names.
   */
  readonly markets?: Readonly<Record<string, MarketBuilder>>;
}

export interface ConformanceProblem {
  readonly kind: ProblemKind;
  /** What went wrong in the first of `markets`. */
  readonly message: string;
  readonly markets: readonly string[];
}

export interface Conformance {
  readonly passed: boolean;
  /** The names of the markets tried. */
  readonly markets: readonly string[];
  readonly problems: readonly ConformanceProblem[];
  /** All of the above, as text to print. */
  readonly summary: string;
}

const IDLE = "No market accepted any order from it, so nothing else could be checked.";

function checkStrategy(strategy: Strategy): Strategy {
  if (typeof strategy?.create === "function") return strategy;
  const expected = "an object with a create function, or a function that returns one";
  throw new InputError(`strategy must be ${expected}; got ${describeValue(strategy)}.`);
}

function checkMarkets(markets: Readonly<Record<string, MarketBuilder>>): [string, MarketBuilder][] {
  const entries = Object.entries(markets ?? {});
  if (entries.length > 0 && entries.every(([, build]) => typeof build === "function")) return entries;
  throw new InputError(
    `markets must map names to functions from a strategy to a market; got ${describeValue(markets)}.`,
  );
}

function summarise(name: string, total: number, problems: readonly ConformanceProblem[]): string {
  const tried = `${total} market${total === 1 ? "" : "s"}`;
  if (problems.length === 0) return `${name} passed in ${tried}.`;
  const lines = problems.map(
    ({ kind, message, markets }) =>
      `- ${kind}, in ${markets.length} of ${tried}, first in "${markets[0]}":\n  ${message}`,
  );
  return [`${name} did not pass.`, ...lines].join("\n");
}

/**
 * Runs a strategy in many small markets, and reports the faults that would crash an experiment or make its results
 * depend on anything but the seed. Pass a function that returns a fresh strategy if you can: only then can state that
 * is set once and never changes be told from a constant, and state that traders share be found.
 */
export function checkConformance(strategy: Strategy | (() => Strategy), options: ConformanceOptions = {}): Conformance {
  checkOptions("checkConformance", options, ["seed", "markets"]);
  const createStrategy = () => checkStrategy(typeof strategy === "function" ? strategy() : strategy);
  const { name = "The strategy", economy } = createStrategy();
  const { seed = DEFAULT_SEED, markets = standardMarkets(economy) } = options;
  checkInteger("seed", seed);
  const builders = checkMarkets(markets);

  const byCause = new Map<string, { first: Finding; where: Set<string> }>();
  let isActive = false;
  for (const [market, build] of builders) {
    const result = examine(createStrategy, build, seed);
    isActive ||= result.isActive;
    for (const finding of result.findings) {
      byCause.getOrInsert(finding.cause, { first: finding, where: new Set() }).where.add(market);
    }
  }

  const names = builders.map(([market]) => market);
  const problems = [...byCause.values()].map(
    ({ first: { kind, message }, where }): ConformanceProblem => ({ kind, message, markets: [...where] }),
  );
  if (!isActive && problems.length === 0) problems.push({ kind: "idle", message: IDLE, markets: names });
  return { passed: problems.length === 0, markets: names, problems, summary: summarise(name, names.length, problems) };
}
