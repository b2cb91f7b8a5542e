import { describeValue, InputError } from "@outcry/numerics";
import { checkDistinct, checkList, checkName, checkPart } from "../checks.js";
import type { Measure, MeasureSetup, OrderRecord, PeriodSummary, Recorder, TradeRecord } from "../measures/measure.js";
import { fromMillionths } from "../money.js";
import type { RejectionReason } from "../trading/events.js";
import type { Clock } from "./clock.js";
import { checkHooks, checkHooksPlaced } from "./hooks.js";

const MAX_MEASURES = 1000;
const NO_MEASURE = -1;

/** What the journal notes of an order. The price is in millionths. */
type OrderFacts = Pick<OrderRecord, "seat" | "asset" | "side" | "price" | "immediate"> & { readonly id: number };

function createRecorder(measure: Measure, setup: MeasureSetup): Recorder {
  const recorder = measure.create(setup);
  const owner = `The measure ${describeValue(measure.name)}`;
  if (typeof recorder !== "object" || recorder === null) {
    throw new InputError(`${owner} must return its hooks from create; got ${describeValue(recorder)}.`);
  }
  checkHooksPlaced(measure, [recorder], owner);
  checkHooks("recorder", recorder, owner);
  return recorder;
}

/** Gives events one total order and feeds them to the measures. It keeps only each measure's number for each period. */
export class Journal {
  readonly logsOrders: boolean;
  private readonly clock: Clock;
  private readonly periods: number;
  private readonly names: readonly string[];
  private readonly recorders: readonly Recorder[];
  /** The indices of the recorders that have each frequent hook. */
  private readonly hearTrades: number[] = [];
  private readonly hearOrders: number[] = [];
  private readonly hearRounds: number[] = [];
  private readonly series = new Map<string, number[]>();
  private sequence = 0;
  private running = NO_MEASURE;

  constructor(measures: readonly Measure[], setup: MeasureSetup, clock: Clock) {
    this.clock = clock;
    this.periods = setup.periods;
    this.names = checkList("measures", measures, 0, MAX_MEASURES).map((measure, index) =>
      checkName(`measures[${index}].name`, checkPart(`measures[${index}]`, measure).name),
    );
    checkDistinct("measures", this.names);
    this.recorders = measures.map((measure) => createRecorder(measure, setup));
    for (const [index, recorder] of this.recorders.entries()) {
      if (recorder.onTrade) this.hearTrades.push(index);
      if (recorder.onOrder) this.hearOrders.push(index);
      if (recorder.onRoundEnd) this.hearRounds.push(index);
    }
    this.logsOrders = this.hearOrders.length > 0;
  }

  /** The name of the measure whose hook has been called and has not returned. */
  get runningMeasure(): string | undefined {
    return this.names[this.running];
  }

  nextSequence(): number {
    return this.sequence++;
  }

  order(kind: OrderRecord["kind"], order: OrderFacts, quantity: number, reason?: RejectionReason): void {
    if (this.logsOrders) this.recordOrder(kind, order, quantity, reason);
    else this.sequence++;
  }

  trade(trade: TradeRecord): void {
    for (let at = 0; at < this.hearTrades.length; at++) this.enter(this.hearTrades[at]).onTrade?.(trade);
    this.running = NO_MEASURE;
  }

  closeRound(): void {
    for (const index of this.hearRounds) this.enter(index).onRoundEnd?.();
    this.running = NO_MEASURE;
  }

  closePeriod(summary: PeriodSummary): void {
    this.names.forEach((name, index) => {
      const value = this.enter(index).onPeriodEnd?.(summary);
      this.running = NO_MEASURE;
      if (typeof value === "object" && value !== null && !(value instanceof Promise)) {
        for (const [key, part] of Object.entries(value)) this.store(`${name}.${key}`, part);
      } else if (value !== undefined) this.store(name, value);
    });
  }

  measures(): Record<string, number[]> {
    return Object.fromEntries(this.series);
  }

  details(): Record<string, unknown> {
    return Object.fromEntries(
      this.recorders.flatMap((recorder, index) => (recorder.details ? [[this.names[index], recorder.details()]] : [])),
    );
  }

  private recordOrder(kind: OrderRecord["kind"], live: OrderFacts, quantity: number, reason: string | null = null) {
    const sequence = this.sequence++;
    const { period, time } = this.clock;
    const { id: order, seat, asset, side, immediate } = live;
    const price = fromMillionths(live.price);
    const record = { sequence, period, time, kind, order, seat, asset, side, price, quantity, immediate, reason };
    for (const index of this.hearOrders) this.enter(index).onOrder?.(record);
    this.running = NO_MEASURE;
  }

  private enter(index: number): Recorder {
    this.running = index;
    return this.recorders[index];
  }

  private store(name: string, value: unknown): void {
    if (typeof value !== "number" || Math.abs(value) === Number.POSITIVE_INFINITY) {
      const got = `${describeValue(value)} in period ${this.clock.period}`;
      throw new InputError(`The measure ${describeValue(name)} must give a number, finite or NaN; got ${got}.`);
    }
    const series = this.series.getOrInsertComputed(name, () => new Array<number>(this.periods).fill(Number.NaN));
    series[this.clock.period] = value;
  }
}
