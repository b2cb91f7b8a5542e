export class Clock {
  period = 0;
  /** Within the period. */
  round = 0;
  /** Rounds since the trial began. */
  time = 0;
  /** Counts the moments at which the economy may have changed what a unit is worth. */
  revision = 0;

  constructor(readonly rounds: number) {}

  get timeLeft(): number {
    return ((this.period + 1) * this.rounds - this.time) / this.rounds;
  }
}
