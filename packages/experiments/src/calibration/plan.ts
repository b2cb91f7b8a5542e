import { checkInteger, checkNumber, DEFAULT_SEED, InputError } from "@outcry/numerics";
import type { Loaded } from "../files/study-source.js";
import { trialCost } from "../market/cost.js";
import { locating } from "../market/file/parts.js";
import { checkEffect } from "../parameters/check-effect.js";
import { checkSpan, valueAt } from "../parameters/span.js";
import { describeSettings } from "../sweep/labels.js";
import type { Calibration } from "./calibration.js";
import { DEFAULT_BURN_IN, describeFitted } from "./fitted-market.js";
import { CALIBRATION_LIMITS as LIMITS } from "./limits.js";
import { DEFAULT_MOMENTS, longestLag, type Moment } from "./moments.js";
import { fewestEvaluations, type Point } from "./search.js";
import { FEWEST_BLOCKS } from "./target.js";

export const settingsAt = ({ parameters }: Pick<Calibration, "parameters">, point: Point): Record<string, number> =>
  Object.fromEntries(Object.entries(parameters).map(([path, span], at) => [path, valueAt(span, point[at])]));

function checkMoments(moments: readonly Moment[], parameters: number, length: number): readonly Moment[] {
  const repeated = moments.find((moment, at) => moments.indexOf(moment) < at);
  if (repeated) throw new InputError(`moments must differ; got "${repeated}" twice.`);
  if (moments.length < parameters) {
    throw new InputError(`moments must be at least as many as the ${parameters} parameters; got ${moments.length}.`);
  }
  checkInteger("The longest lag", longestLag(moments), {
    max: Math.min(LIMITS.lag, Math.floor(length / FEWEST_BLOCKS)),
  });
  return moments;
}

/** Checks the market with each parameter at each of its bounds, and returns the turns of a trial in the middle. */
function checkBounds(calibration: Loaded<Calibration>, length: number): number {
  const parameters = Object.entries(calibration.parameters);
  for (const [path, span] of parameters) {
    checkSpan(`parameters["${path}"]`, span);
    if (/^(periods|measures)\b/.test(path)) {
      throw new InputError(`The parameter "${path}" would change nothing, since a calibration replaces it.`);
    }
  }
  const middle = settingsAt(
    calibration,
    parameters.map(() => 0.5),
  );
  const place = `With ${describeSettings(middle)}`;
  const { turns } = locating(place, () => trialCost(describeFitted(calibration, middle, length)));
  for (const [path, span] of parameters) {
    checkEffect(calibration.experiment, middle, path, [{}]);
    // A third of the way along, a count that was not marked as a whole number shows itself.
    for (const value of [span.from, span.to, valueAt(span, 1 / Math.PI)]) {
      locating(`With ${path} = ${value}`, () => describeFitted(calibration, { ...middle, [path]: value }, length));
    }
  }
  return turns;
}

/** Fills in the defaults, and finds every mistake that can be found without running a trial. */
export function planCalibration(calibration: Loaded<Calibration>, length: number) {
  const { experiment, parameters, burnIn = DEFAULT_BURN_IN, blockLength, trials = 10, resamples = 999 } = calibration;
  const spans = Object.values(parameters);
  const count = checkInteger("The number of parameters", spans.length, { min: 1, max: LIMITS.parameters });
  const { evaluations = 500 * count, moments = DEFAULT_MOMENTS } = calibration;
  const { seed = experiment.seed ?? DEFAULT_SEED, confidence = experiment.confidence ?? 0.95 } = calibration;
  checkInteger("The number of returns", length, { min: LIMITS.fewestReturns, max: LIMITS.returns });
  checkInteger("burnIn", burnIn, { min: 0, max: LIMITS.returns });
  if (blockLength !== undefined) {
    checkInteger("blockLength", blockLength, { min: 1, max: Math.floor(length / FEWEST_BLOCKS) });
  }
  const plan = {
    spans,
    blockLength,
    moments: checkMoments(moments, count, length),
    trials: checkInteger("trials", trials, { min: 1, max: LIMITS.trials }),
    resamples: checkInteger("resamples", resamples, { min: 2 * LIMITS.moments - 1, max: LIMITS.resamples }),
    evaluations: checkInteger("evaluations", evaluations, { min: fewestEvaluations(count), max: LIMITS.evaluations }),
    seed: checkInteger("seed", seed),
    confidence: checkNumber("confidence", confidence, { above: 0, below: 1 }),
  };
  const turns = checkBounds(calibration, length) * trials * evaluations;
  if (turns <= LIMITS.turns) return plan;
  throw new InputError(
    `The calibration may need ${turns.toPrecision(2)} turns; the limit is ${LIMITS.turns.toExponential()}. ` +
      "Use fewer traders, trials or evaluations, or a shorter interval.",
  );
}
