import { checkInteger, checkNumber, checkOptions, type Random } from "@outcry/numerics";
import { MARKET_LIMITS } from "../limits.js";
import { doubled } from "../structures/doubled.js";
import { WeightedChoice } from "../structures/weighted-choice.js";
import type { Schedule, Turns } from "./schedule.js";

export interface PoissonArrivalsOptions {
  /** The length of a period, in units of time. Default 40. */
  readonly rounds?: number;
  /** Each trader's mean turns per round, unless its group sets `arrivalRate`. Default 1. */
  readonly rate?: number;
}

class ArrivalTurns implements Turns {
  count = 0;
  seats = new Int32Array(8);
  times = new Float64Array(8);

  constructor(
    readonly arrivals: WeightedChoice,
    readonly meanWait: number,
    readonly random: Random,
  ) {}

  /** Waiting times have no memory, so each round can start afresh. */
  draw(): Turns {
    const { arrivals, meanWait, random } = this;
    let count = 0;
    for (let time = 0; ; count++) {
      time += random.exponential() * meanWait;
      if (time >= 1) break;
      if (count === this.seats.length) {
        this.seats = doubled(this.seats);
        this.times = doubled(this.times);
      }
      this.seats[count] = arrivals.at((random.bits() >>> 0) / 0x1_0000_0000);
      this.times[count] = time;
    }
    this.count = count;
    return this;
  }
}

/** Traders arrive independently in continuous time, each as a Poisson process. */
export function poissonArrivals(options: PoissonArrivalsOptions = {}): Schedule {
  const { rounds = 40, rate = 1 } = checkOptions("poissonArrivals", options, ["rounds", "rate"]);
  checkNumber("rate", rate, { above: 0 });
  return {
    rounds: checkInteger("rounds", rounds, { min: 1, max: MARKET_LIMITS.roundsPerPeriod }),
    create({ groups, random }) {
      const rates = groups.flatMap(({ count, arrivalRate = rate }, index) =>
        new Array<number>(count).fill(checkNumber(`groups[${index}].arrivalRate`, arrivalRate, { min: 0 })),
      );
      const arrivals = new WeightedChoice(rates);
      const totalRate = checkNumber("The total arrival rate", arrivals.total, {
        above: 0,
        max: MARKET_LIMITS.turnsPerRound,
      });
      const turns = new ArrivalTurns(arrivals, 1 / totalRate, random);
      return () => turns.draw();
    },
  };
}
