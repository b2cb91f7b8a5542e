import { checkInteger, checkOptions, createRandom } from "@outcry/numerics";
import { checkPart } from "../checks.js";
import { MARKET_LIMITS } from "../limits.js";
import type { Group, Market } from "../market.js";
import { standardMeasures } from "../measures/standard-measures.js";
import { doubleAuction } from "../mechanisms/double-auction.js";
import { checkTickSize, fromMillionths } from "../money.js";
import { shuffledRounds } from "../schedules/shuffled-rounds.js";
import { Agenda } from "../structures/agenda.js";
import type { MarketSetup } from "../trading/strategy.js";
import { Account } from "./account.js";
import { Audience } from "./audience.js";
import { checkGroups } from "./check-groups.js";
import { ClearingHouse } from "./clearing-house.js";
import { Clock } from "./clock.js";
import { Exchange } from "./exchange.js";
import { Journal } from "./journal.js";
import { Ledger } from "./ledger.js";
import { Listing } from "./listing.js";
import { OrderStock } from "./live-order.js";
import { PublicView } from "./public-view.js";
import { checkRules } from "./rules.js";
import { Seat } from "./seat.js";
import { Supervisor } from "./supervisor.js";
import { TradingControls } from "./trading-controls.js";
import { Turn } from "./turn.js";

export type TrialParts = ReturnType<typeof assemble>;

function describeGroup({ name, strategy }: Group): string {
  return `group ${JSON.stringify(name)}${strategy.name ? ` (${strategy.name})` : ""}`;
}

/** Checks the description, and builds the parts that need no accounts or venues. */
function prepare(market: Market, seed: number, trial: number) {
  checkOptions("A market", market, ["economy", "groups", "periods", "mechanism", "schedule", "rules", "measures"]);
  const { economy, groups, periods = 1, mechanism = doubleAuction(), schedule = shuffledRounds() } = market;
  checkInteger("periods", periods, { min: 1, max: MARKET_LIMITS.periods });
  checkPart("mechanism", mechanism);
  const { rounds } = checkPart("schedule", schedule);
  checkInteger("schedule.rounds", rounds, { min: 1, max: MARKET_LIMITS.roundsPerPeriod });
  const groupOfSeat = checkGroups(groups, checkPart("economy", economy).kind);
  const traders = groupOfSeat.length;

  const stream = (...labels: (string | number)[]) => createRandom(seed, "market", trial, ...labels);
  const economyStream: typeof stream = (...labels) => stream("economy", ...labels);
  const world = economy.create({ groups, groupOfSeat, periods, rounds, stream: economyStream });
  const rules = checkRules(market.rules ?? {}, { periods, rounds, world });
  const tick = mechanism.tickSize === undefined ? 1 : checkTickSize(mechanism.tickSize);
  const setup: MarketSetup = Object.freeze({
    assets: Object.freeze([...world.assets]),
    periods,
    rounds,
    traders,
    states: world.states ?? 0,
    minPrice: rules.minPrice,
    maxPrice: rules.maxPrice,
    hasPriceLimit: rules.priceLimit !== undefined,
    maxValue: world.maxValue ?? rules.maxPrice,
    tickSize: fromMillionths(tick),
    mustImprove: mechanism.mustImprove ?? false,
    setsAside: !mechanism.displacesQuotes,
    fee: rules.fee,
    tax: rules.tax,
    carriesOver: world.carriesOver ?? false,
    valuesUnitsApart: world.valuesUnitsApart ?? false,
  });
  const drawTurns = schedule.create({ groups, traders, random: stream("schedule") });
  return { groups, groupOfSeat, mechanism, stream, world, rules, tick, setup, drawTurns };
}

/** Builds and connects everything in one trial but the traders. */
export function assemble(market: Market, seed: number, trial: number) {
  const { groups, groupOfSeat, mechanism, stream, world, rules, tick, setup, drawTurns } = prepare(market, seed, trial);
  const { displacesQuotes = false, sealed = false } = mechanism;
  const clock = new Clock(setup.rounds);
  const agenda = new Agenda();
  const stock = new OrderStock();
  const turn = new Turn(stock);
  const supervisor: Supervisor = new Supervisor(trial, clock, () => seats[turn.actingSeat]);
  const groupLabels = groups.map(describeGroup);
  // Not `map`, whose result changes its hidden type once it is optimised, and with it the code of every turn.
  const seats = Array.from(groupOfSeat, (index, seat) => {
    const { latency = 0 } = groups[index];
    const account = new Account(setup.assets.length);
    return new Seat(seat, `Trader ${seat} of ${groupLabels[index]}`, latency, account, stream("trader", seat));
  });
  const ledger = new Ledger(rules, setup.setsAside);

  // Venues report to the clearing house, which in turn writes to their listings, so it is connected afterwards.
  const house = new ClearingHouse();
  const listings = Array.from(setup.assets, (_, asset) => {
    const controls = new TradingControls(rules, clock, world.openingPrice);
    return new Listing(mechanism.create(house.floor(asset)), controls, sealed, setup.mustImprove);
  });
  const publicView = Object.freeze(new PublicView(clock, listings));
  const measureSetup = {
    ...setup,
    groups: groups.map(({ name, count }) => ({ name, count })),
    groupOfSeat,
    market: publicView,
    benchmark: (asset = 0) => world.benchmark(asset),
  };
  const journal = new Journal(market.measures ?? standardMeasures(), measureSetup, clock);
  house.connect({ clock, agenda, world, seats, listings, ledger, journal, stock });
  const audience = new Audience(supervisor, publicView);
  // Fields are listed, not spread: a spread can give each trial's object a new shape, which slows the loop's reads.
  const exchange = new Exchange({
    clock,
    agenda,
    seats,
    listings,
    ledger,
    journal,
    stock,
    audience,
    supervisor,
    house,
    tick,
    displacesQuotes,
    valuesUnitsApart: setup.valuesUnitsApart,
  });
  return {
    clock,
    agenda,
    world,
    seats,
    listings,
    ledger,
    journal,
    audience,
    supervisor,
    exchange,
    groups,
    groupOfSeat,
    rules,
    setup,
    drawTurns,
    turn,
  };
}
