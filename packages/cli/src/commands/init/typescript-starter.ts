import { VERSION } from "../../program/version.js";
import { toJson } from "../../terminal/json.js";

const EXPERIMENT = `import type { Experiment } from "@outcry/experiments";
import { patientTrader } from "./trader.js";

// Does patience pay? Six buyers face six sellers who quote at random, but never at a loss.
export const experiment: Experiment = {
  name: "Patient buyers against random sellers",
  trials: 200,
  seed: 1,
  periods: 10,
  economy: { kind: "inducedValues" },
  mechanism: { kind: "doubleAuction" },
  rules: { maxPrice: 200 },
  groups: [
    { name: "buyers", count: 6, values: [150, 140, 130, 110, 90, 70], strategy: { kind: patientTrader, margin: 0 } },
    { name: "sellers", count: 6, costs: [50, 60, 70, 90, 110, 130], strategy: { kind: "zeroIntelligenceConstrained" } },
  ],
  measures: [{ kind: "profit" }, { kind: "meanPrice" }, { kind: "volume" }, { kind: "surplusEfficiency" }],
  treatments: [{ name: "eager" }, { name: "patient", set: { "groups.buyers.strategy.margin": 0.5 } }],
};
`;

const TRADER = `import type { Strategy } from "@outcry/market-core";

/** Asks for a margin over its limit when a period opens, and gives it up as time runs out. */
export function patientTrader({ margin = 0.3 } = {}): Strategy {
  return {
    name: "patient trader",
    // Called for each seat in each trial, so whatever a trader remembers belongs in here.
    create: () => ({
      act(view) {
        const wanted = margin * view.timeLeft;
        // A limit is NaN on a side where this trader has nothing to trade.
        if (view.buyLimit() > 0) view.buy(view.buyLimit() * (1 - wanted));
        if (view.sellLimit() > 0) view.sell(view.sellLimit() * (1 + wanted));
      },
    }),
  };
}
`;

/** The experiment comes first. */
export const TYPESCRIPT_STARTER = { "experiment.ts": EXPERIMENT, "trader.ts": TRADER };

// The all-in-one package rewrites these to subpaths of itself, which no registry serves, so it lists none.
const PACKAGES = ["@outcry/cli", "@outcry/experiments", "@outcry/market-core"].filter((name) => name.startsWith("@"));

/** For an editor and `tsc`. Running the experiment needs neither, nor an install. */
export const PROJECT_SETTINGS = {
  "package.json": toJson({
    private: true,
    type: "module",
    scripts: { start: "outcry run experiment.ts", typecheck: "tsc" },
    dependencies: Object.fromEntries(PACKAGES.map((name) => [name, `^${VERSION}`])),
    devDependencies: { typescript: "^7.1.2" },
  }),
  "tsconfig.json": toJson({
    compilerOptions: { target: "ES2025", module: "NodeNext", strict: true, noEmit: true, skipLibCheck: true },
  }),
};
