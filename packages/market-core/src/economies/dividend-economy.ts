import { checkChoice, checkInteger, checkOptions, checkProbabilities, checkSeries } from "@outcry/numerics";
import { checkList } from "../checks.js";
import { byState } from "../information/information-structure.js";
import type { Dividends } from "../market.js";
import { MAX_MONEY } from "../money.js";
import { byPeriod } from "../structures/by-period.js";
import { WeightedChoice } from "../structures/weighted-choice.js";
import { type Beliefs, createInformant, expectation, pooledBeliefs } from "./beliefs.js";
import { readDividendTables } from "./dividend-tables.js";
import type { Economy, EconomySetup, World } from "./economy.js";
import { groupEndowment, refuseForeignFields } from "./group-terms.js";
import { applyShock, checkShocks, type GroupShock, highestAfterShocks, strikes } from "./shocks.js";

export interface DividendEconomyOptions {
  /** For the groups that have no dividends of their own. */
  readonly dividends?: Dividends;
  /** The chance of each state. Default: all equal. */
  readonly probabilities?: ArrayLike<number>;
  /** Fixes the state of each period, as when replaying a laboratory session. Traders still go by `probabilities`. */
  readonly stateSequence?: ArrayLike<number>;
  /**
   * The rational-expectations price is the largest dividend that any trader gets in the true state (`"state"`, the
   * default), or the largest that any trader would expect if it saw everyone's signals (`"pooledSignals"`).
   */
  readonly benchmark?: "state" | "pooledSignals";
  /** Changes to dividends. */
  readonly shocks?: readonly GroupShock[];
}

/** A trader's private information in a {@link dividendEconomy}. */
export interface DividendInformation {
  /** The trader's own dividends, by asset and then state. */
  readonly dividends: readonly (readonly number[])[];
  /** The public chance of each state. */
  readonly priors: readonly number[];
  /** This period's signals; their meaning depends on the information structure. */
  readonly signals: readonly number[];
  /** The chance of each state given those signals, by Bayes' rule. */
  readonly beliefs: readonly number[];
}

const DEFAULT_SHARES = 5;

function createStateDraw({ stateSequence }: DividendEconomyOptions, priors: readonly number[], setup: EconomySetup) {
  if (stateSequence === undefined) {
    const choice = new WeightedChoice(priors);
    const random = setup.stream("state");
    return () => choice.draw(random);
  }
  const sequence = Array.from(checkSeries("stateSequence", stateSequence, { minLength: setup.periods }));
  sequence.forEach((state, period) => {
    checkInteger(`stateSequence[${period}]`, state, { min: 0, max: priors.length - 1 });
    checkSeries(`The probability of stateSequence[${period}]`, [priors[state]], { above: 0 });
  });
  return (period: number) => sequence[period];
}

function createWorld(options: DividendEconomyOptions, setup: EconomySetup): World<DividendInformation> {
  const { groups, groupOfSeat } = setup;
  const { shocks = [] } = options;
  refuseForeignFields(groups, "dividends");
  const { assets, states, tables } = readDividendTables(groups, options.dividends);
  checkShocks(shocks, setup, assets, "group");
  const shocksOf = byPeriod(shocks);
  const priors = Array.from(options.probabilities ?? byState(states, () => 1 / states));
  checkList("probabilities", priors, states, states);
  const drawState = createStateDraw(options, priors, setup);
  const inform = createInformant(priors, setup);

  const present = tables.filter((_, group) => groups[group].count > 0);
  const highest = present.flat(2).reduce((most, dividend) => Math.max(most, dividend), 0);
  const defaults = { assets, shares: DEFAULT_SHARES, price: highest };
  const endowments = groups.map((group, index) => groupEndowment(group, index, defaults));
  const supplies = assets.map((_, asset) => groupOfSeat.reduce((sum, at) => sum + endowments[at].shares[asset], 0));
  const bestValue = (value: (row: readonly number[]) => number) =>
    assets.map((_, asset) => present.reduce((most, table) => Math.max(most, value(table[asset])), 0));

  let state = 0;
  let news: readonly Beliefs[] = [];
  let benchmarks: readonly number[] = [];
  /** Worked out when first asked for in a period, since many traders never ask. */
  const expectedDividends = new Float64Array(groupOfSeat.length * assets.length);

  function applyShocks(period: number): void {
    for (const shock of shocksOf(period)) {
      tables.forEach((table, group) => {
        assets.forEach((name, asset) => {
          if (strikes(shock, name, groups[group].name)) table[asset] = table[asset].map((d) => applyShock(d, shock));
        });
      });
    }
  }

  return {
    assets,
    states,
    maxValue: highest,
    maxShockedValue: highestAfterShocks(highest, shocks),
    maxPrice: Math.min(MAX_MONEY, 2 * highest + Math.min(1, highest || 1)),
    openPeriod(period) {
      applyShocks(period);
      state = drawState(period);
      news = inform(state);
      expectedDividends.fill(Number.NaN);
      const pooled = options.benchmark === "pooledSignals" ? pooledBeliefs(priors, news) : undefined;
      benchmarks = bestValue((row) => (pooled ? expectation(row, pooled) : row[state]));
    },
    endowment: (seat) => endowments[groupOfSeat[seat]],
    information: (seat) => ({
      dividends: tables[groupOfSeat[seat]].map((row) => row.slice()),
      priors: priors.slice(),
      signals: news[seat].signals.slice(),
      beliefs: news[seat].beliefs.slice(),
    }),
    unitValue(seat, asset) {
      const at = seat * assets.length + asset;
      if (Number.isNaN(expectedDividends[at])) {
        expectedDividends[at] = expectation(tables[groupOfSeat[seat]][asset], news[seat].beliefs);
      }
      return expectedDividends[at];
    },
    state: () => state,
    benchmark: (asset) => benchmarks[asset],
    payoff: (seat, asset, shares) => shares * tables[groupOfSeat[seat]][asset][state],
    bestPayoff: () =>
      expectation(
        bestValue((row) => row[state]),
        supplies,
      ),
    equilibriumProfit(seat) {
      const group = groupOfSeat[seat];
      let total = 0;
      for (let asset = 0; asset < assets.length; asset++) {
        total += endowments[group].shares[asset] * Math.max(0, benchmarks[asset] - tables[group][asset][state]);
      }
      return total;
    },
  };
}

/**
 * Assets that last one period and then pay a dividend, which depends on a hidden state and may differ by group (Plott
 * and Sunder, 1982; Chan, LeBaron, Lo and Poggio, 1998). Each period starts from the endowment: by default 5 shares
 * of each asset, and the cash to buy as many again at the largest dividend. The default highest price is twice the
 * largest dividend before any shock, plus 1.
 */
export function dividendEconomy(options: DividendEconomyOptions = {}): Economy<DividendInformation> {
  checkOptions("dividendEconomy", options, ["dividends", "probabilities", "stateSequence", "benchmark", "shocks"]);
  if (options.probabilities !== undefined) checkProbabilities("probabilities", options.probabilities);
  checkChoice("benchmark", options.benchmark ?? "state", ["state", "pooledSignals"]);
  return { kind: "dividends", create: (setup) => createWorld(options, setup) };
}
