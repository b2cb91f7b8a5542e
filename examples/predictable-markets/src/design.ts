import { modelGrid } from "@outcry/decision-tree-agents";
import { anomalyDetection, decisionTreeTrader, type Experiment, type Treatment } from "@outcry/experiments";
import type { Schedule } from "@outcry/market-core";

/** One market of the study. */
export interface Setting {
  /** The autocorrelation of the fundamental value's daily moves. */
  readonly pattern: number;
  readonly spread: number;
  readonly agents: number;
}

const BASE: Setting = { pattern: 0, spread: 0.2, agents: 0 };
const crowds = (pattern: number) => [0, 5, 10, 20, 40].map((agents) => ({ ...BASE, pattern, agents }));

export const BY_PATTERN = [0, 0.1, 0.2, 0.3, 0.4, 0.5].map((pattern) => ({ ...BASE, pattern }));
export const BY_SPREAD = [0.2, 1, 2, 4].map((spread) => ({ ...BASE, spread }));
export const BY_CROWD = crowds(0.4);
export const BY_IDLE_CROWD = crowds(0);
/** Each later series starts from a market that the first already holds. */
export const SETTINGS = [BY_PATTERN, ...[BY_SPREAD, BY_CROWD, BY_IDLE_CROWD].map((series) => series.slice(1))].flat();

export const DAYS_IN_YEAR = 250;
export const SCANNED_DAYS = 2 * DAYS_IN_YEAR;
const LENGTHS = [40, 80, 120, 160, 200];
export const SCAN_MODELS = modelGrid({ lags: [1, 2, 3], delays: [0, 1], lengths: LENGTHS });
const AGENT_MODELS = modelGrid({ games: ["majority"], lags: [1, 2], delays: [0], lengths: LENGTHS });
const PRICE_IMPACT = 0.02;

export const DESIGN = [
  `A stock's value starts at 100 and moves by about 1% a day. The planted pattern is the autocorrelation of those moves. One dealer keeps a bid and an ask on a limit order book around today's value, ignoring the pattern, and shifts both by ${PRICE_IMPACT} for each share that it sells or buys. Five noise traders each trade one share at random on half of the days.`,
  `A tree agent learns from the mid-quotes at its own turns, and holds one share long or short as its tree says. It draws one of ${AGENT_MODELS.length} majority models. Each day every trader has one turn, in random order, and the dealer quotes afresh after each.`,
  `After a year's warm-up, the scan tries ${SCAN_MODELS.length} models on one window of ${SCANNED_DAYS} daily returns. It adjusts for all the models at a nominal 5%, and there is no search over windows. That level is not exact: on the scan's default grid, one window raises a false alarm about 8% of the time, so the markets with no pattern measure the rate here. It reads the closing mid-quote and, as a control, the day's last trade.`,
];

/** The dealer, in seat 0, quotes after every other turn, so that each order moves the price for the next. */
export const dealerAfterEachTurn: Schedule = {
  rounds: DAYS_IN_YEAR,
  create({ traders, random }) {
    const others = Int32Array.from({ length: traders - 1 }, (_, index) => index + 1);
    const seats = new Int32Array(2 * traders - 1);
    const turns = { count: seats.length, seats, times: Float64Array.from(seats, (_, turn) => turn / seats.length) };
    return () => {
      random.shuffleInPlace(others);
      for (let index = 0; index < others.length; index++) seats[2 * index + 1] = others[index];
      return turns;
    };
  },
};

export const nameOf = ({ pattern, spread, agents }: Setting) =>
  `Pattern ${pattern}, spread ${spread}, ${agents} agents`;

function treatment(setting: Setting): Treatment {
  // Inverts the market maker's spread, which is γ + (2 / γ) ln(1 + γ / k) at a volatility and horizon of 1.
  const orderDecay = PRICE_IMPACT / Math.expm1((PRICE_IMPACT * (setting.spread - PRICE_IMPACT)) / 2);
  const set = {
    "economy.process.autocorrelation": setting.pattern,
    "groups.dealer.strategy.orderDecay": orderDecay,
    "groups.agents.count": setting.agents,
  };
  return { name: nameOf(setting), set };
}

/** Nobody starts with anything, so that wealth is profit, and nobody meets a limit. */
const onCredit = { endowment: { cash: 0, shares: 0 }, creditLimit: 1e6, shortLimit: 1000 };
const dealer = { kind: "marketMaker", riskAversion: PRICE_IMPACT, volatility: 1, horizon: 1, quantity: 10 } as const;
const scan = { models: SCAN_MODELS, windowLength: SCANNED_DAYS };

export const experiment: Experiment = {
  economy: { kind: "longLivedAsset", process: { kind: "randomWalk", volatility: 0.01 } },
  mechanism: { kind: "limitOrderBook" },
  schedule: dealerAfterEachTurn,
  periods: 3,
  groups: [
    { name: "dealer", count: 1, strategy: dealer, ...onCredit },
    { name: "noise", count: 5, strategy: { kind: "noise", probability: 0.5 }, ...onCredit },
    { name: "agents", count: 0, strategy: decisionTreeTrader({ models: AGENT_MODELS }), ...onCredit },
  ],
  measures: [
    anomalyDetection({ ...scan, name: "mid", source: "mid" }),
    anomalyDetection({ ...scan, name: "trade", source: "trade" }),
    { kind: "wealth" },
  ],
  treatments: SETTINGS.map(treatment),
  trials: 100,
};
