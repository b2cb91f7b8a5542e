import { checkOptions, InputError } from "@outcry/numerics";
import { checkName, refuseFields } from "../checks.js";
import type { Group } from "../market.js";
import { fromMillionths, MAX_MONEY, type Side } from "../money.js";
import { byPeriod } from "../structures/by-period.js";
import { competitiveEquilibrium } from "./competitive-equilibrium.js";
import type { Economy, EconomySetup, Endowment, World } from "./economy.js";
import { groupEndowment, refuseForeignFields } from "./group-terms.js";
import { applyShock, checkShocks, type GroupShock, highestAfterShocks, strikes } from "./shocks.js";
import { type InducedInformation, readUnits } from "./unit-schedules.js";

export interface InducedValuesOptions {
  /** The name of the good. Default `"good"`. */
  readonly asset?: string;
  /** Shifts of demand and supply. */
  readonly shocks?: readonly GroupShock[];
}

function endow({ side, units }: InducedInformation, group: Group, index: number, asset: string): Endowment {
  const { cash, minCash } = groupEndowment(group, index, { assets: [asset], shares: 0, price: 0 });
  const hasBudget = group.endowment?.cash !== undefined || group.creditLimit !== undefined;
  const isBuyer = side === "buy";
  return {
    cash,
    shares: [isBuyer ? 0 : units.length],
    minCash: hasBudget ? minCash : -MAX_MONEY,
    minShares: isBuyer ? Number.POSITIVE_INFINITY : 0,
    maxShares: isBuyer ? units.length : Number.NEGATIVE_INFINITY,
  };
}

/** A buyer holds its best units, and a seller is left with its dearest. */
function worth({ side, units }: InducedInformation, shares: number): number {
  const first = side === "buy" ? 0 : units.length - shares;
  let total = 0;
  for (let unit = first; unit < first + shares; unit++) total += units[unit];
  return total;
}

/** What the next unit traded on `side` is worth, or NaN where there is none. */
function nextUnit({ side: ownSide, units }: InducedInformation, side: Side, shares: number): number {
  const traded = side === "buy" ? shares : units.length - shares;
  return side === ownSide && traded < units.length ? units[traded] : Number.NaN;
}

function solve(traders: readonly InducedInformation[]) {
  const unitsOf = (side: Side) => traders.flatMap((trader) => (trader.side === side ? trader.units : []));
  const [values, costs] = [unitsOf("buy"), unitsOf("sell")];
  if (values.length === 0 || costs.length === 0) {
    throw new InputError(`groups must hold buyers and sellers; got no ${values.length === 0 ? "buyers" : "sellers"}.`);
  }
  const { price, surplus } = competitiveEquilibrium(values, costs);
  const highest = values.concat(costs).reduce((most, unit) => Math.max(most, unit), 0);
  const profits = Float64Array.from(traders, ({ side, units }) =>
    units.reduce((total, unit) => total + Math.max(0, side === "buy" ? unit - price : price - unit), 0),
  );
  return { price, highest, profits, bestPayoff: costs.reduce((total, cost) => total + cost, surplus) };
}

/** Rounds up to 1, 2 or 5 times a power of ten, so that the public price range gives away nobody's value. */
function roundUp(amount: number): number {
  // Counted in millionths, in which every such number is exact.
  for (let power = 1; ; power *= 10) {
    const multiple = [1, 2, 5].find((candidate) => fromMillionths(candidate * power) > amount);
    if (multiple !== undefined) return Math.min(MAX_MONEY, fromMillionths(multiple * power));
  }
}

function createWorld(asset: string, shocks: readonly GroupShock[], setup: EconomySetup): World<InducedInformation> {
  const { groups, groupOfSeat } = setup;
  refuseForeignFields(groups, "inducedValues");
  refuseFields(groups, ["shortLimit"], "the inducedValues economy");
  checkShocks(shocks, setup, [asset], "group");
  const shocksOf = byPeriod(shocks);
  let traders = groups.flatMap(readUnits);
  let equilibrium = solve(traders);
  const endowments = groupOfSeat.map((group, seat) => endow(traders[seat], groups[group], group, asset));

  return {
    assets: [asset],
    maxPrice: roundUp(equilibrium.highest),
    maxShockedValue: highestAfterShocks(equilibrium.highest, shocks),
    valuesUnitsApart: true,
    countsSurplusOnly: true,
    openPeriod(period) {
      for (const shock of shocksOf(period)) {
        traders = traders.map(({ side, units }, seat) => {
          const isStruck = strikes(shock, asset, groups[groupOfSeat[seat]].name);
          return { side, units: isStruck ? units.map((unit) => applyShock(unit, shock)) : units };
        });
        equilibrium = solve(traders);
      }
    },
    endowment: (seat) => endowments[seat],
    information: (seat) => ({ side: traders[seat].side, units: traders[seat].units.slice() }),
    unitValue: (seat, _asset, side, shares) => nextUnit(traders[seat], side, shares),
    benchmark: () => equilibrium.price,
    payoff: (seat, _asset, shares) => worth(traders[seat], shares),
    bestPayoff: () => equilibrium.bestPayoff,
    equilibriumProfit: (seat) => equilibrium.profits[seat],
  };
}

/**
 * Buyers with unit values and sellers with unit costs (Smith, 1962), renewed each period. Nobody resells. Cash is no
 * constraint unless a group sets its cash or credit limit. The benchmark is the competitive equilibrium price. The
 * default highest price is the first of ..., 0.5, 1, 2, 5, 10, ... above every value and cost before any shock.
 */
export function inducedValues(options: InducedValuesOptions = {}): Economy<InducedInformation> {
  const { asset = "good", shocks = [] } = checkOptions("inducedValues", options, ["asset", "shocks"]);
  checkName("asset", asset);
  return { kind: "inducedValues", create: (setup) => createWorld(asset, shocks, setup) };
}
