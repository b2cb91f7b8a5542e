import { describeValue, InputError, isInputError } from "@outcry/numerics";
import type { Clock } from "./clock.js";

/** A fault in a strategy's code. The message names the trader, trial, period and time; `cause` is what was thrown. */
export class TraderError extends InputError {}

interface Suspect {
  readonly label: string;
}

export function refusePromise(result: unknown): void {
  if (!(result instanceof Promise)) return;
  // The fault is reported here, so whatever the promise goes on to do must not crash the process as well.
  result.catch(() => {});
  throw new InputError("it returned a promise, but traders must be synchronous.");
}

const LIBRARY_FRAME = /node:|node_modules|dist[\\/]index\./;

/** The line of the user's code at which a bug threw. Only a message survives every thread and report. */
function origin(error: Error): string {
  const frames = isInputError(error) ? undefined : error.stack?.match(/(?<=^ {4})at .*:\d+:\d+\)?$/gm);
  const frame = frames?.find((each) => !LIBRARY_FRAME.test(each));
  return frame === undefined ? "" : ` (${frame})`;
}

/** Knows whose code is running, so that one handler round the whole trial can say who is at fault. */
export class Supervisor {
  private running: Suspect | undefined = undefined;

  /** @param actor gives the trader whose turn it is, which spares each turn an `enter` and a `leave`. */
  constructor(
    readonly trial: number,
    readonly clock: Clock,
    readonly actor: () => Suspect | undefined,
  ) {}

  enter(suspect: Suspect): void {
    this.running = suspect;
  }

  /** Takes what a method returned. A promise would otherwise go unnoticed. */
  leave(result?: unknown): void {
    if (result !== undefined) refusePromise(result);
    this.running = undefined;
  }

  /** Returns the error to throw in place of `error`. `measure` names the measure that was running, if one was. */
  explain(error: unknown, measure: string | undefined): unknown {
    const suspect = this.running ?? this.actor();
    if (suspect === undefined && measure === undefined) return error;
    const { period, time } = this.clock;
    const when = `trial ${this.trial}, period ${period}, at time ${Number(time.toFixed(6))}`;
    const what = error instanceof Error ? error.message + origin(error) : `it threw ${describeValue(error)}.`;
    if (suspect === undefined) {
      return new InputError(`The measure ${describeValue(measure)} failed in ${when}: ${what}`, { cause: error });
    }
    return new TraderError(`${suspect.label} failed in ${when}: ${what}`, { cause: error });
  }
}
