import type { World } from "../economies/economy.js";
import type { PeriodSummary, TraderSummary } from "../measures/measure.js";
import { fromMillionths } from "../money.js";
import type { TraderOutcome } from "../trading/events.js";
import type { TrialParts } from "./assemble.js";
import type { Seat } from "./seat.js";

/** Values an account, with `valuer` saying what each holding is worth. */
function appraise({ index: seat, account }: Seat, valuer: Pick<World, "payoff">) {
  let worth = 0;
  let openingWorth = 0;
  for (let asset = 0; asset < account.positions.length; asset++) {
    const { shares, openingShares } = account.positions[asset];
    worth += valuer.payoff(seat, asset, shares);
    openingWorth += valuer.payoff(seat, asset, openingShares);
  }
  const cash = fromMillionths(account.cash);
  const profit = fromMillionths(account.cash - account.openingCash) + (worth - openingWorth);
  return { worth, openingWorth, cash, wealth: cash + worth, profit };
}

/** What a trader is told at the end of a period. */
export function traderOutcome({ world, seats }: TrialParts, seat: number): TraderOutcome {
  const payoff = world.apparentPayoff?.bind(world);
  const { wealth, profit } = appraise(seats[seat], payoff ? { payoff } : world);
  return { state: world.state?.(), wealth, profit };
}

/** Values every account at the end of a period. */
export function summarisePeriod({ world, seats, ledger, clock }: TrialParts): PeriodSummary {
  let payoff = 0;
  let payoffWithoutTrade = 0;
  const traders = new Array<TraderSummary>(seats.length);
  for (const seat of seats) {
    const { worth, openingWorth, cash, wealth, profit } = appraise(seat, world);
    payoff += worth;
    payoffWithoutTrade += openingWorth;
    const shares = seat.account.positions.map((position) => position.shares);
    const equilibriumProfit = world.equilibriumProfit?.(seat.index) ?? 0;
    traders[seat.index] = { cash, shares, wealth, profit, equilibriumProfit };
  }
  const bestPayoff = world.bestPayoff?.() ?? Number.NaN;
  const shareOfBest = (base: number) =>
    // Rounding must not make a market with nothing to gain look as if it had a little.
    bestPayoff - base > 1e-12 * bestPayoff ? (payoff - base) / (bestPayoff - base) : Number.NaN;
  return {
    period: clock.period,
    state: world.state?.(),
    traders,
    efficiency: shareOfBest(world.countsSurplusOnly ? payoffWithoutTrade : 0),
    surplusEfficiency: shareOfBest(payoffWithoutTrade),
    charges: fromMillionths(ledger.charges),
  };
}
