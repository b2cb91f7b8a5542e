// The comparisons as their papers state them, one resample at a time, on the library's own draws.
import { createRandom, DEFAULT_SEED } from "@outcry/numerics";
import { createSampler } from "../../src/resampling/sampler.js";
import { correlation, mean, standardDeviation } from "../plain-statistics.js";

export function normalSeries(count, size, seed, edge = (_index) => 0) {
  const random = createRandom(seed, "comparison data");
  return Array.from({ length: count }, (_, index) =>
    Array.from({ length: size }, () => 0.01 * (1 + (index % 3)) * (random.normal() + edge(index))),
  );
}

export function drawOrders(size, { resampling, resamples, seed = DEFAULT_SEED }) {
  const sampler = createSampler(resampling, size);
  const random = createRandom(seed, "comparison");
  return Array.from({ length: resamples }, () => [...sampler.indices(random)]);
}

export const pick = (values, order) => order.map((t) => values[t]);
export const rootMeanSquare = (values) => Math.sqrt(mean(values.map((value) => value * value)));
export const shareReaching = (values, level) =>
  (1 + values.filter((value) => value >= level).length) / (1 + values.length);

function difference(statistic, x, y) {
  if (statistic === "mean") {
    const gaps = x.map((value, t) => value - y[t]);
    return { estimate: mean(gaps), error: standardDeviation(gaps) / Math.sqrt(x.length) };
  }
  const [a, e, c] = [mean(x) / standardDeviation(x), mean(y) / standardDeviation(y), correlation(x, y)];
  return { estimate: a - e, error: Math.sqrt((2 - 2 * c + (a * a + e * e - 2 * a * e * c * c) / 2) / x.length) };
}

export function slowStepdown(strategies, benchmark, options, fold = (value) => value) {
  const { statistic, method, resamples } = options;
  const orders = drawOrders(benchmark.length, options);
  const tests = strategies.map((returns) => {
    const { estimate, error } = difference(statistic, returns, benchmark);
    const draws = orders.map((order) => difference(statistic, pick(returns, order), pick(benchmark, order)));
    const standardError = rootMeanSquare(draws.map((draw) => draw.estimate - estimate));
    const divisor = { raw: 1, scaled: standardError, bootstrapT: error }[method];
    const floor = Math.min(0.5, benchmark.length / 100) * error;
    const z = draws.map(
      (draw) => fold(draw.estimate - estimate) / (method === "bootstrapT" ? Math.max(draw.error, floor) : divisor),
    );
    return { estimate, standardError, divisor, t: fold(estimate) / divisor, z };
  });
  const maximaOf = (members) => orders.map((_, draw) => Math.max(...members.map(({ z }) => z[draw])));
  const steps = tests.map(({ t }) => shareReaching(maximaOf(tests.filter((other) => other.t <= t)), t));
  const critical = maximaOf(tests).sort((a, b) => a - b)[Math.ceil(0.95 * (resamples + 1)) - 1];
  return tests.map(({ estimate, standardError, divisor, t, z }) => ({
    estimate,
    standardError,
    margin: critical * divisor,
    pValue: shareReaching(z, t),
    adjustedPValue: Math.max(...steps.filter((_, other) => tests[other].t >= t)),
  }));
}

/** Each model's p-value, eliminating one at a time and starting afresh at each step. */
export function slowConfidenceSet(losses, options) {
  const orders = drawOrders(losses[0].length, options);
  const means = losses.map(mean);
  const errors = losses.map((values, model) => orders.map((order) => mean(pick(values, order)) - means[model]));
  const against = (model, rivals) => {
    const gaps = orders.map((_, draw) => errors[model][draw] - mean(rivals.map((rival) => errors[rival][draw])));
    const scale = rootMeanSquare(gaps);
    return { model, t: (means[model] - mean(pick(means, rivals))) / scale, z: gaps.map((gap) => gap / scale) };
  };
  const pValues = losses.map(() => 1);
  for (let left = [...losses.keys()], highest = 0; left.length > 1;) {
    const tests = left.flatMap((model) =>
      options.statistic === "max"
        ? [against(model, left)]
        : left.filter((rival) => rival !== model).map((rival) => against(model, [rival])),
    );
    const worst = tests.reduce((a, b) => (b.t > a.t ? b : a));
    highest = Math.max(
      highest,
      shareReaching(
        orders.map((_, draw) => Math.max(...tests.map(({ z }) => z[draw]))),
        worst.t,
      ),
    );
    pValues[worst.model] = highest;
    left = left.filter((model) => model !== worst.model);
  }
  return pValues;
}
