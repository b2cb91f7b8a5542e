import type { SumPlan } from "@outcry/numerics";
import { type ComparisonMethod, inGroups } from "./family.js";
import { type PositionTable, windowInput } from "./position-table.js";
import { SharpeFamily } from "./sharpe-family.js";
import { clearMaxima, type Hypothesis, hypothesisOf, Stepdown } from "./stepdown.js";

/** One window's strategies, each resampled only when the verdict needs it. */
export class LazyWindow {
  readonly family: SharpeFamily;
  readonly #method: ComparisonMethod;

  constructor(plan: SumPlan, table: PositionTable, start: number, method: ComparisonMethod) {
    this.family = new SharpeFamily(plan, windowInput(table, start, plan.size), method === "bootstrapT");
    this.#method = method;
  }

  /** Under `scaled`, the member must have been resampled. */
  hypothesis(member: number): Hypothesis {
    return hypothesisOf(member, this.family.contrast(member), this.#method, Math.sqrt(this.family.meanSquares[member]));
  }

  /**
   * Whether `best` may yet be rejected. Its adjusted p-value counts at least the resamples in which a member no
   * stronger than it reaches its statistic. Any of them give a lower bound, and a few dozen usually settle it.
   */
  mayReject(best: Hypothesis, members: readonly number[], allowed: number): boolean {
    const { space, spare } = this.family;
    const { resamples } = space.plan;
    const settles = (probe: readonly number[]) => {
      this.family.resample(probe);
      for (const member of probe) {
        const { statistic, rowScale } = this.hypothesis(member);
        if (rowScale > 0 && statistic <= best.statistic)
          space.kernel.raiseMaxima(spare, this.family.row(member), rowScale, false, resamples);
      }
      return space.kernel.countReaching(spare, best.threshold, false, resamples) > allowed;
    };
    clearMaxima(this.family);
    // What is at hand comes first, beginning with the best member's own row, which often suffices.
    if (settles([best.member])) return false;
    const missing = members.filter((member) => !this.family.isResampled(member));
    const atHand = members.filter((member) => member !== best.member && this.family.isResampled(member));
    for (const probe of inGroups([...atHand, ...missing])) if (settles(probe)) return false;
    return true;
  }

  /** The adjusted p-values of the members that may be rejected, strongest first. */
  stepDown(members: readonly number[], significance: number) {
    const hypotheses = members.map((member) => this.hypothesis(member));
    const { resamples } = this.family.space.plan;
    const stepdown = new Stepdown(hypotheses, { method: this.#method, resamples });
    stepdown.add(this.family);
    return stepdown.verdicts(this.family, significance);
  }
}
