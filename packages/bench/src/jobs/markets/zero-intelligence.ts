import { ok } from "node:assert";
import {
  doubleAuction,
  efficiency,
  inducedValues,
  type Market,
  orderLog,
  poissonArrivals,
  runTrial,
  volume,
} from "@outcry/market-core";
import { zeroIntelligenceConstrained } from "@outcry/traders";
import type { Job } from "../../job.js";
import { timeBest } from "../../timing.js";

const VALUES = Array.from({ length: 20 }, (_, unit) => 190 - 8 * unit);
const COSTS = Array.from({ length: 20 }, (_, unit) => 20 + 8 * unit);
const PERIODS = 200;
const DURATION = 200;
const RATE = 0.2;

interface Answer {
  readonly efficiency: number;
  readonly tradesPerPeriod: number;
}

const mean = (values: readonly number[]) => values.reduce((total, value) => total + value, 0) / values.length;

/** Both sides count as work the orders sent, not the turns, since a trader with no units left sends nothing. */
async function timeOurs() {
  const strategy = zeroIntelligenceConstrained();
  const market: Market = {
    periods: PERIODS,
    economy: inducedValues(),
    mechanism: doubleAuction({ tradePrice: "standing", clearAfterTrade: true }),
    // The default 40 rounds at rate 1 give each trader the peer's 40 arrivals a period, in other units of time.
    schedule: poissonArrivals(),
    rules: { minPrice: 1, maxPrice: 200 },
    groups: [
      { name: "buyers", count: 10, strategy, values: VALUES },
      { name: "sellers", count: 10, strategy, costs: COSTS },
    ],
    measures: [efficiency(), volume()],
  };
  const timing = await timeBest(
    () => runTrial(market),
    ({ measures }): Answer => ({ efficiency: mean(measures.efficiency), tradesPerPeriod: mean(measures.volume) }),
  );
  let work = 0;
  const counter = orderLog({ write: ({ kind }) => (work += kind === "accept" || kind === "reject" ? 1 : 0) });
  runTrial({ ...market, measures: [counter] });
  return { ...timing, work };
}

async function timePeer(withoutOrderLogs: boolean) {
  const { Simulation } = await import("single-market-robot-simulator");
  let work = 0;
  const run = () => {
    const simulation = new Simulation({
      ...{ buyerValues: [...VALUES], sellerCosts: [...COSTS], numberOfBuyers: 10, numberOfSellers: 10, L: 1, H: 200 },
      ...{ buyerAgentType: ["ZIAgent"], sellerAgentType: ["ZIAgent"], buyerRate: RATE, sellerRate: RATE },
      ...{ periods: PERIODS, periodDuration: DURATION, silent: true, withoutOrderLogs },
      xMarket: { buyImprove: 1, sellImprove: 1, resetAfterEachTrade: true },
    });
    work = 0;
    simulation.xMarket.on("preorder", () => work++);
    simulation.xMarket.on("reject", () => work++);
    return simulation.run({ sync: true });
  };
  const timing = await timeBest(
    run,
    ({ logs }): Answer => ({
      efficiency: mean(logs.effalloc.data.slice(1).map((row) => row[2] / 100)),
      tradesPerPeriod: (logs.trade.data.length - 1) / PERIODS,
    }),
  );
  return { ...timing, work };
}

export const zeroIntelligenceJob: Job<Answer> = {
  id: "zero-intelligence",
  title: "Whole simulation, 20 zero-intelligence traders, 200 periods",
  time: timeOurs,
  // By default the peer logs orders and we do not, so it is timed both ways.
  peers: [
    { name: "single-market-robot-simulator as it comes", target: 30, time: () => timePeer(false) },
    { name: "single-market-robot-simulator without order logs", target: 30, time: () => timePeer(true) },
  ],
  // The peer cannot be seeded, so the means agree only within sampling error.
  checkAgreement(ours, theirs) {
    const agrees = Math.abs(ours.efficiency - theirs.efficiency) < 0.01;
    ok(agrees && Math.abs(ours.tradesPerPeriod - theirs.tradesPerPeriod) < 0.4, JSON.stringify({ ours, theirs }));
  },
};
