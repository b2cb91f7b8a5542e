import type { SumPlan } from "@outcry/numerics";
import { forEachBatch } from "./batches.js";
import { type ComparisonMethod, type Contrast, everyMember, type Family } from "./family.js";
import type { Draws } from "./options.js";
import { hypothesisOf, Stepdown, type Verdict } from "./stepdown.js";

export interface FamilyTest {
  readonly draws: Draws;
  readonly count: number;
  /** Under `scaled`, every member must come resampled. */
  open(plan: SumPlan): Family;
  readonly method: ComparisonMethod;
  readonly twoSided?: boolean;
}

export interface TestedMember {
  readonly estimate: number;
  readonly standardError: number;
  readonly pValue: number;
  readonly adjustedPValue: number;
}

/** Gathers bootstrap standard errors over batches: the root mean square of D* - D. */
export function gatherErrors(count: number, resamples: number) {
  const variances = new Float64Array(count);
  return {
    add({ meanSquares, space }: Family): void {
      for (let member = 0; member < count; member++) {
        variances[member] += (meanSquares[member] * space.plan.resamples) / resamples;
      }
    },
    of: (member: number, { textbookError }: Contrast) => (textbookError === 0 ? 0 : Math.sqrt(variances[member])),
  };
}

/** Runs the stepdown over all batches. `margins` gives the distance from each estimate to its simultaneous bound. */
export function testFamily({ draws, count, open, method, twoSided }: FamilyTest) {
  const errors = gatherErrors(count, draws.resamples);
  let contrasts: Contrast[] = [];
  let stepdown!: Stepdown;
  let last!: Family;

  function begin(family: Family): Stepdown {
    contrasts = everyMember(count).map((member) => family.contrast(member));
    const hypotheses = contrasts.map((contrast, member) => {
      const tested = twoSided ? { ...contrast, estimate: Math.abs(contrast.estimate) } : contrast;
      return hypothesisOf(member, tested, method, errors.of(member, contrast));
    });
    return new Stepdown(hypotheses, { method, resamples: draws.resamples, twoSided });
  }

  function step(family: Family): void {
    stepdown ??= begin(family);
    stepdown.add(family);
    last = family;
  }

  function stepAndGather(family: Family): void {
    step(family);
    errors.add(family);
  }

  // Only the scaled statistic needs its standard error before the hypotheses can be ranked.
  forEachBatch(draws, count, open, ...(method === "scaled" ? [errors.add, step] : [stepAndGather]));

  const verdicts = new Array<Verdict>(count);
  for (const verdict of stepdown.verdicts(last)) verdicts[verdict.hypothesis.member] = verdict;
  const members = verdicts.map(({ pValue, adjustedPValue }, member): TestedMember => {
    const contrast = contrasts[member];
    return { estimate: contrast.estimate, standardError: errors.of(member, contrast), pValue, adjustedPValue };
  });
  return { members, margins: (confidence: number) => verdicts.map(stepdown.margins(confidence)) };
}
