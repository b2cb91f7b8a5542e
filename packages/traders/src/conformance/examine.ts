import { detailsOf, type OrderRecord, orderLog, runTrial, type Strategy, TraderError } from "@outcry/market-core";
import type { MarketBuilder } from "./markets.js";

/**
 * - `failure`: the strategy threw, misspelt a hook, sent an invalid order, returned a promise, acted out of turn or
 *   flooded the market.
 * - `leak`: a trial goes differently after other trials than alone.
 * - `crossTalk`: traders of different groups affect one another outside the market.
 * - `unrepeatable`: a trial goes differently each time it is run.
 * - `idle`: no market accepted any order from the strategy, so the other checks prove nothing.
 */
export type ProblemKind = "failure" | "leak" | "crossTalk" | "unrepeatable" | "idle";

export interface Finding {
  readonly kind: ProblemKind;
  /** The same wherever the same fault shows. */
  readonly cause: string;
  readonly message: string;
}

const LEAK =
  "A trial goes differently after another trial than alone. Keep state inside create or observe, " +
  "not on the strategy or in its module.";
const CROSS_TALK =
  "A trial goes differently when its groups share one strategy than when each has its own, so private information " +
  "may pass between traders. Keep a trader's state inside create, and give an observer only public events.";
const UNREPEATABLE =
  "The same trial goes differently each time. Draw random numbers from view.random, not from Math.random or the " +
  "clock, and keep no running totals outside create or observe.";

function describe(event: OrderRecord | undefined): string {
  if (event === undefined) return "nothing";
  const { kind, seat, side, quantity, price, time } = event;
  return `"${kind}: seat ${seat} to ${side} ${quantity} at ${price}, time ${Number(time.toFixed(3))}"`;
}

function firstDifference(first: readonly OrderRecord[], second: readonly OrderRecord[]): string | undefined {
  for (let at = 0; at < Math.max(first.length, second.length); at++) {
    if (JSON.stringify(first[at]) === JSON.stringify(second[at])) continue;
    return `The order logs first differ at ${describe(first[at])} against ${describe(second[at])}.`;
  }
  return undefined;
}

const finding = (kind: ProblemKind, cause: string, evidence: string): Finding => ({
  kind,
  cause,
  message: `${cause} ${evidence}`,
});

/** The market makes one observer for each strategy object, and `createStrategy` may always return the same one. */
const withOwnObserver = (strategy: Strategy): Strategy => ({
  name: strategy.name,
  economy: strategy.economy,
  observe: (setup) => strategy.observe?.(setup),
  create: (setup, shared) => strategy.create(setup, shared),
});

/** Runs a strategy in one market, and says what is wrong and whether the market accepted any of its orders. */
export function examine(createStrategy: () => Strategy, build: MarketBuilder, seed: number) {
  const findings: Finding[] = [];
  let isActive = false;

  function play(strategy: Strategy, trial: number, { isShared = true } = {}): OrderRecord[] {
    const market = build(strategy);
    const groups = market.groups.map((group) =>
      isShared || group.strategy !== strategy ? group : { ...group, strategy: withOwnObserver(createStrategy()) },
    );
    const log = orderLog();
    const events = detailsOf(runTrial({ ...market, groups, measures: [log] }, { seed, trial }), log);
    const isTested = market.groups.flatMap((group) => new Array(group.count).fill(group.strategy === strategy));
    isActive ||= events.some(({ kind, seat }) => kind === "accept" && isTested[seat]);
    return events;
  }

  function playAfterAnother(strategy: Strategy): OrderRecord[] {
    play(strategy, 1);
    return play(strategy, 0);
  }

  function findHiddenState(): Finding | undefined {
    const alone = play(createStrategy(), 0);
    const used = createStrategy();
    const later = playAfterAnother(used);
    const change = firstDifference(alone, later);
    if (change !== undefined) {
      const repeats = firstDifference(later, playAfterAnother(used)) === undefined;
      return repeats ? finding("leak", LEAK, change) : finding("unrepeatable", UNREPEATABLE, change);
    }
    const apart = firstDifference(alone, play(createStrategy(), 0, { isShared: false }));
    return apart === undefined ? undefined : finding("crossTalk", CROSS_TALK, apart);
  }

  try {
    const found = findHiddenState();
    if (found) findings.push(found);
  } catch (error) {
    if (!(error instanceof TraderError)) throw error;
    findings.push({ kind: "failure", cause: String(error.cause), message: error.message });
  }
  return { findings, isActive };
}
