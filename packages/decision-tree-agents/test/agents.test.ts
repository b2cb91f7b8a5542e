import { createAgent, ensemble, modelPositions } from "@outcry/decision-tree-agents";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { anyModel, anyTies, holds, randomReturns, recount, returnsOf } from "./support.js";

test("an agent's tree holds the counts of its window", () => {
  const agent = createAgent("MIN:2:1:6");
  // The last six days give the pairs ++ > +, +- > +, -+ > +, ++ > -, ++ > -, +- > +. The next history is "--".
  for (const value of returnsOf("--++-+++--+")) agent.observe(value);
  const { nodes, edges } = agent.tree();
  expect(nodes.map(({ id, label, samples, rises, action }) => [id, label, samples, rises, action])).toEqual([
    ["root", "day t-3", 6, 4, null],
    ["+", "day t-2", 5, 3, null],
    ["++", "long: 1 of 3 rose", 3, 1, "long"],
    ["+-", "short: 2 of 2 rose", 2, 2, "short"],
    ["-", "day t-2", 1, 1, null],
    ["-+", "short: 1 of 1 rose", 1, 1, "short"],
    ["--", "tie: 0 of 0 rose", 0, 0, "tie"],
  ]);
  expect(nodes.filter(({ isCurrent }) => isCurrent).map(({ id }) => id)).toEqual(["root", "-", "--"]);
  expect(edges).toHaveLength(6);
  expect(edges).toContainEqual({ from: "+", to: "+-", label: "down" });
});

test("a refused return leaves the agent as it was", () => {
  const agent = createAgent("MAJ:1:0:2");
  for (const value of returnsOf("+++")) agent.observe(value);
  expect(() => agent.observe(Number.NaN)).toThrow(/latestReturn .* got NaN/);
  expect(agent.predict()).toEqual({ position: 1, isReady: true, samples: 2, riseFrequency: 1 });
});

const WEIGHTS = {
  samplesPerLeaf: (model) => model.length / (1 << model.lags),
  squareRoot: (model) => Math.sqrt(model.length / (1 << model.lags)),
  equal: () => 1,
  leafCount: (_, samples) => samples,
};
const sum = (values) => values.reduce((total, value) => total + value, 0);

test.each(Object.keys(WEIGHTS))(
  "%s weighting equals the weighted mean of recounted probabilities",
  async (weighting) => {
    await holds(
      fc.property(fc.array(anyModel(3), { minLength: 2, maxLength: 4 }), fc.nat(), (models, seed) => {
        const returns = randomReturns(100, seed);
        const result = ensemble(returns, models, { weighting, ties: "flat", start: 90 });
        for (let day = 0; day < 10; day++) {
          const views = models.map((model) => {
            const { samples, rises } = recount(returns, model, 90 + day);
            const up = samples === 0 ? 0.5 : rises / samples;
            return { weight: WEIGHTS[weighting](model, samples), probability: model.game === "majority" ? up : 1 - up };
          });
          const total = sum(views.map(({ weight }) => weight));
          const mean = total === 0 ? 0.5 : sum(views.map(({ weight, probability }) => weight * probability)) / total;
          const side = Math.abs(mean - 0.5) < 1e-12 ? 0 : Math.sign(mean - 0.5);
          const pulls = views.map(({ weight, probability }) => side * weight * (probability - 0.5));
          expect(result.probabilities[day]).toBeCloseTo(mean, 12);
          expect(result.positions[day]).toBe(side);
          expect(result.agreed[day]).toBe(Number(pulls.every((pull) => pull > 0)));
          if (side === 0) expect(result.dominant[day]).toBe(-1);
          else expect(pulls[result.dominant[day]]).toBeCloseTo(Math.max(...pulls), 12);
        }
      }),
      30,
    );
  },
);

test("each weighting gives other positions, and the default is the paper's", () => {
  const positions = (weighting) => ensemble(randomReturns(600), ["MAJ:3:0:200", "MIN:1:2:10"], { weighting }).positions;
  expect(new Set(Object.keys(WEIGHTS).map((weighting) => positions(weighting).join())).size).toBe(4);
  expect(positions(undefined)).toEqual(positions("samplesPerLeaf"));
});

test("an ensemble of one is that model", async () => {
  await holds(
    fc.property(anyModel(), anyTies, fc.nat(), (model, ties, seed) => {
      const returns = randomReturns(200, seed);
      const [alone] = modelPositions(returns, [model], { ties, seed }).positions;
      expect(ensemble(returns, [model], { ties, seed }).positions).toEqual(alone);
    }),
  );
});

test("agents that cancel exactly are tied, whatever the rounding", () => {
  const models = ["MAJ:2:0:70", "MAJ:3:1:90", "MIN:2:0:70", "MIN:3:1:90"];
  const { positions, dominant } = ensemble(randomReturns(500), models, { ties: "flat", weighting: "squareRoot" });
  expect(new Set(positions)).toEqual(new Set([0]));
  expect(new Set(dominant)).toEqual(new Set([-1]));
});

test("an unknown weighting is refused", () => {
  expect(() => ensemble(randomReturns(50), ["MAJ:1:0:10"], { weighting: "mean" })).toThrow(/weighting .* got "mean"/);
});
