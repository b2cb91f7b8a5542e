import { describeValue, InputError } from "@outcry/numerics";
import type { Group } from "../market.js";
import type { Observer, Strategy } from "../trading/strategy.js";
import type { TrialParts } from "./assemble.js";
import { checkHooks, checkHooksPlaced } from "./hooks.js";
import { SeatView } from "./seat-view.js";

function createObserver({ name, strategy }: Group, { supervisor, audience, setup }: TrialParts): Observer | undefined {
  const label = `The observer of group ${JSON.stringify(name)}`;
  supervisor.enter({ label });
  const observer = strategy.observe?.(setup);
  checkHooks("observer", observer);
  supervisor.leave(observer);
  if (observer !== undefined) audience.addObserver({ label, observer });
  return observer;
}

/** Creates each strategy's observer, and then a trader and a view for each seat. */
export function seatTraders(parts: TrialParts): void {
  const { groups, groupOfSeat, seats, setup, supervisor, audience } = parts;
  const observers = new Map<Strategy, Observer | undefined>();
  for (const group of groups) {
    if (!observers.has(group.strategy)) observers.set(group.strategy, createObserver(group, parts));
  }
  // Copying an object that already has every field is far quicker than adding fields to a copy of the frozen setup.
  const template = { ...setup, seat: 0, group: "", random: seats[0].random };
  for (const seat of seats) {
    const { name, strategy } = groups[groupOfSeat[seat.index]];
    supervisor.enter(seat);
    const traderSetup = { ...template, seat: seat.index, group: name, random: seat.random };
    const observer = observers.get(strategy);
    const trader = strategy.create(traderSetup, observer);
    if (typeof trader?.act !== "function" && !(trader instanceof Promise)) {
      throw new InputError(`create must return an object with an act function; got ${describeValue(trader)}.`);
    }
    // Trials are set up often, so one trader speaks for its group.
    if (groupOfSeat[seat.index] !== groupOfSeat[seat.index - 1]) {
      checkHooksPlaced(strategy, [trader, observer]);
      checkHooks("trader", trader);
    }
    supervisor.leave(trader);
    const mayScreen = seat.latency === 0 && trader.onRejection === undefined && !parts.journal.logsOrders;
    audience.addTrader({ label: seat.label, seat: seat.index, trader, view: new SeatView(seat, parts, mayScreen) });
  }
}
