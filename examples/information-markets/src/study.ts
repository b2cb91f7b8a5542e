import type { Study } from "@outcry/cli";
import { runExperiment } from "@outcry/experiments";
import { formatInterval, type Report, type Table } from "@outcry/report";
import { judgeClaims } from "./claims.js";
import { DESIGN } from "./design.js";
import { type Gap, gapFigure, histogramFigure, measureFigure, TRIAL_DETAILS, trialFigure } from "./figures.js";
import { bayesianGap, DIVIDEND_TYPES, insiderGap, insiderGapAmong } from "./quantities.js";
import {
  CLOSE_CALL_TRIALS,
  type CloseCall,
  DIVERSE,
  FILES,
  type File,
  LABELS,
  MIXES,
  type Runs,
  runAll,
  runEach,
} from "./runs.js";

const DEVIATION = { priceDeviation: "Deviation of the closing trades" };
const SPREAD = { spread: "Bid-ask spread" };
const WHOLE_PERIOD = { wholePeriodDeviation: "Deviation of all trades" };

function summaryTable(runs: Runs): Table {
  const cells = [
    ["early", "priceDeviation"],
    ["late", "priceDeviation"],
    ["late", "spread"],
    ["late", "efficiency"],
  ];
  return {
    kind: "table",
    title: "All experiments",
    caption: "Means over 100 trials, with 95% intervals.",
    columns: ["Experiment", "Early deviation", "Late deviation", "Late spread", "Late efficiency"],
    rows: FILES.map((file) => [
      LABELS[file],
      ...cells.map(([range, measure]) => formatInterval(runs[file].ranges[range][measure], 2)),
    ]),
  };
}

function buildReport(runs: Runs, closeCalls: Runs<CloseCall>, firstTrials: Runs): Report {
  const oneTrial = (...files: File[]) => files.map((file) => trialFigure(file, firstTrials[file]));
  const gapsByType = Object.entries(DIVIDEND_TYPES).map(([name, types]): [string, Gap] => [
    name,
    (run, range) => insiderGapAmong(run, types, range),
  ]);
  const method =
    "A check holds only if its whole 95% interval lies on the claimed side. Early means periods 1-3 and late periods 41-50. " +
    "A deviation is the mean distance of a period's last ten trades (or, for the whole period, all of them) from the rational-expectations price. " +
    "The thresholds are ours: little means under a quarter of the early level, states are told apart if their histograms overlap by less than half, " +
    `and almost perfect means above 95%. The first three claims on Exp. 5 use ${CLOSE_CALL_TRIALS} trials.`;
  return {
    title: "Information markets (Chan, LeBaron, Lo and Poggio, 1998)",
    summary:
      "Can simple learning traders in a double auction spread and pool private information, as people do in the laboratory?",
    sections: [
      {
        title: "Claims",
        blocks: [method, { kind: "claims", claims: judgeClaims(runs, closeCalls) }, summaryTable(runs)],
      },
      { title: "Design", blocks: DESIGN },
      {
        title: "Identical dividends",
        blocks: [
          ...oneTrial("exp1", "exp2"),
          measureFigure("Convergence", runs, ["exp1", "exp2"], { ...DEVIATION, ...SPREAD }),
          histogramFigure(runs, ["exp1", "exp2"]),
          gapFigure("The value of inside information", runs, ["exp2"], { "Insiders over the uninformed": insiderGap }),
        ],
      },
      {
        title: "Diverse dividends",
        blocks: [
          ...oneTrial("exp3-high-cash", "exp4-high-cash"),
          measureFigure("Prices and allocations", runs, DIVERSE, {
            ...DEVIATION,
            efficiency: "Allocative efficiency",
            ...WHOLE_PERIOD,
            ...SPREAD,
          }),
          histogramFigure(runs, DIVERSE),
          gapFigure(
            "Insiders over the uninformed in Exp. 4",
            runs,
            ["exp4-low-cash", "exp4-high-cash"],
            Object.fromEntries(gapsByType),
          ),
          measureFigure("Our extension: price learners", runs, ["exp4-high-cash", "exp4-price-learners"], {
            ...DEVIATION,
            ...WHOLE_PERIOD,
          }),
        ],
      },
      {
        title: "Momentum traders",
        blocks: [
          ...oneTrial("exp5-10v10"),
          measureFigure("Convergence among momentum traders", runs, [...MIXES, "exp1"], DEVIATION),
          histogramFigure(runs, MIXES),
          gapFigure("The Bayesians' advantage", runs, MIXES, { "Bayesians over momentum traders": bayesianGap }),
        ],
      },
    ],
  };
}

export const study: Study = {
  name: "information-markets",
  async run({ seed, stage }) {
    const { runs, closeCalls } = await runAll((file) => stage(LABELS[file]));
    const firstTrials = await runEach(FILES, (experiment) =>
      runExperiment({ ...experiment, measures: TRIAL_DETAILS, trials: 1, seed }),
    );
    const numbers = Object.fromEntries(
      FILES.map((file) => [file, { measures: runs[file].measures, ranges: runs[file].ranges }]),
    );
    return { report: buildReport(runs, closeCalls, firstTrials), numbers };
  },
};
