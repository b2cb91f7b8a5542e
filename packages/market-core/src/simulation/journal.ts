import { describeValue, InputError } from "@outcry/numerics";
import { checkDistinct, checkList, checkName, checkPart } from "../checks.js";
import type { Measure, MeasureSetup, OrderRecord, PeriodSummary, Recorder, TradeRecord } from "../measures/measure.js";
import { fromMillionths } from "../money.js";
import type { RejectionReason } from "../trading/events.js";
import type { Clock } from "./clock.js";

const MAX_MEASURES = 1000;

/** What the journal notes of an order. The price is in millionths. */
type OrderFacts = Pick<OrderRecord, "seat" | "asset" | "side" | "price" | "immediate"> & { readonly id: number };

/** Gives events one total order and feeds them to the measures. It keeps only each measure's number for each period. */
export class Journal {
  readonly logsOrders: boolean;
  readonly #clock: Clock;
  readonly #periods: number;
  readonly #names: readonly string[];
  readonly #recorders: readonly Recorder[];
  readonly #tradeRecorders: Recorder[] = [];
  readonly #orderRecorders: Recorder[] = [];
  readonly #roundRecorders: Recorder[] = [];
  readonly #series = new Map<string, number[]>();
  #sequence = 0;

  constructor(measures: readonly Measure[], setup: MeasureSetup, clock: Clock) {
    this.#clock = clock;
    this.#periods = setup.periods;
    this.#names = checkList("measures", measures, 0, MAX_MEASURES).map((measure, index) =>
      checkName(`measures[${index}].name`, checkPart(`measures[${index}]`, measure).name),
    );
    checkDistinct("measures", this.#names);
    this.#recorders = measures.map((measure) => measure.create(setup));
    for (const recorder of this.#recorders) {
      if (recorder.onTrade) this.#tradeRecorders.push(recorder);
      if (recorder.onOrder) this.#orderRecorders.push(recorder);
      if (recorder.onRoundEnd) this.#roundRecorders.push(recorder);
    }
    this.logsOrders = this.#orderRecorders.length > 0;
  }

  nextSequence(): number {
    return this.#sequence++;
  }

  order(kind: OrderRecord["kind"], order: OrderFacts, quantity: number, reason?: RejectionReason): void {
    if (this.logsOrders) this.#recordOrder(kind, order, quantity, reason);
    else this.#sequence++;
  }

  trade(trade: TradeRecord): void {
    for (let index = 0; index < this.#tradeRecorders.length; index++) this.#tradeRecorders[index].onTrade?.(trade);
  }

  closeRound(): void {
    for (const recorder of this.#roundRecorders) recorder.onRoundEnd?.();
  }

  closePeriod(summary: PeriodSummary): void {
    this.#recorders.forEach((recorder, index) => {
      const name = this.#names[index];
      const value = recorder.onPeriodEnd?.(summary);
      if (typeof value === "object" && value !== null && !(value instanceof Promise)) {
        for (const [key, part] of Object.entries(value)) this.#store(`${name}.${key}`, part);
      } else if (value !== undefined) this.#store(name, value);
    });
  }

  measures(): Record<string, number[]> {
    return Object.fromEntries(this.#series);
  }

  details(): Record<string, unknown> {
    return Object.fromEntries(
      this.#recorders.flatMap((recorder, index) =>
        recorder.details ? [[this.#names[index], recorder.details()]] : [],
      ),
    );
  }

  #recordOrder(kind: OrderRecord["kind"], live: OrderFacts, quantity: number, reason: string | null = null) {
    const sequence = this.#sequence++;
    const { period, time } = this.#clock;
    const { id: order, seat, asset, side, immediate } = live;
    const price = fromMillionths(live.price);
    const record = { sequence, period, time, kind, order, seat, asset, side, price, quantity, immediate, reason };
    for (const recorder of this.#orderRecorders) recorder.onOrder?.(record);
  }

  #store(name: string, value: unknown): void {
    if (typeof value !== "number" || Math.abs(value) === Number.POSITIVE_INFINITY) {
      const got = `${describeValue(value)} in period ${this.#clock.period}`;
      throw new InputError(`The measure ${describeValue(name)} must give a number, finite or NaN; got ${got}.`);
    }
    const series = this.#series.get(name) ?? new Array<number>(this.#periods).fill(Number.NaN);
    series[this.#clock.period] = value;
    this.#series.set(name, series);
  }
}
