import { InputError } from "@outcry/numerics";
import type { TrialParts } from "./assemble.js";
import { summarisePeriod, traderOutcome } from "./period-summary.js";
import type { Seat } from "./seat.js";
import { NO_SEAT } from "./turn.js";

export function runPeriod(parts: TrialParts, period: number): void {
  const { clock, setup, journal, audience, exchange, agenda } = parts;
  clock.period = period;
  clock.round = 0;
  clock.time = period * setup.rounds;
  openPeriod(parts);
  for (let round = 0; round < setup.rounds; round++) {
    clock.round = round;
    if (round > 0) openRound(parts);
    runRound(parts);
  }
  const summary = summarisePeriod(parts);
  journal.closePeriod(summary);
  audience.closePeriod(summary, (seat) => traderOutcome(parts, seat));
  for (const listing of parts.listings) listing.closePeriod();
  if (setup.carriesOver) return;
  exchange.expire(() => true);
  // Orders still on their way were meant for an asset that no longer exists.
  agenda.clear();
}

function openPeriod(parts: TrialParts): void {
  const { clock, world, seats, listings, ledger, setup, rules, exchange, audience } = parts;
  world.openPeriod(clock.period);
  clock.revision++;
  ledger.charges = 0;
  for (const listing of listings) listing.openPeriod(setup.carriesOver);
  if (rules.priceLimit !== undefined && listings.some((listing) => listing.breaksRange())) {
    exchange.expire(({ asset, price }) => !listings[asset].controls.allowsPrice(price));
  }
  for (const seat of seats) {
    if (clock.period === 0 || !setup.carriesOver) seat.account.endow(world.endowment(seat.index));
    seat.account.openPeriod();
    seat.information = world.information(seat.index);
  }
  openRound(parts);
  audience.openPeriod();
}

function openRound({ world, listings, clock }: TrialParts): void {
  if (world.openRound !== undefined) {
    world.openRound(clock.time);
    clock.revision++;
  }
  for (const listing of listings) listing.controls.openRound();
}

/** Arrivals and expiries that are due at the moment of a turn come before it. */
function runRound(parts: TrialParts): void {
  const { clock, agenda, seats, turn, audience, exchange, journal } = parts;
  const start = clock.time;
  const end = start + 1;
  const { count, seats: order, times } = parts.drawTurns();
  for (let index = 0; index < count; index++) {
    const seatIndex = order[index];
    const seat = seats[seatIndex];
    const time = start + times[index];
    if (seat === undefined || !(time >= clock.time && time <= end)) throw badTurn(seatIndex, times[index]);
    while (agenda.nextTime <= time) runAppointment(parts);
    clock.time = time;
    turn.actingSeat = seatIndex;
    audience.act(seatIndex);
    turn.actingSeat = NO_SEAT;
    if (turn.sent > 0) dispatch(parts, seat);
  }
  while (agenda.nextTime < end) runAppointment(parts);
  clock.time = end;
  exchange.closeRound();
  journal.closeRound();
  audience.closeRound();
}

function runAppointment({ clock, agenda }: TrialParts): void {
  clock.time = agenda.nextTime;
  agenda.runNext();
}

function dispatch({ turn, exchange }: TrialParts, seat: Seat): void {
  if (turn.sent > turn.count) exchange.rejectScreened(seat);
  if (seat.latency > 0) exchange.receiveLater(seat, turn.instructions.slice(0, turn.count), turn.firstOrderId);
  else if (turn.count > 0) exchange.receive(seat, turn.instructions, turn.count, turn.firstOrderId);
  turn.clear();
}

function badTurn(seat: number, time: number): InputError {
  return new InputError(
    `A schedule must give turns to seats that exist, at rising times from 0 to 1; got seat ${seat} at ${time}.`,
  );
}
