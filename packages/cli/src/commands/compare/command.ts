import { Option } from "commander";
import type { CommandDefinition } from "../../program/command.js";
import { choiceOption, listOption, numberOption, seedOption } from "../../terminal/options.js";
import { dateOptions, fileOptions, readingGroup } from "../shared/file-options.js";

export const compare: CommandDefinition = {
  name: "compare",
  summary: "test which strategies beat a benchmark, allowing for how many were tried",
  description: "The test is Romano and Wolf's stepdown on a stationary bootstrap.",
  argument: ["<returns>", "a table with one column of returns per strategy, and perhaps one of dates"],
  options: [
    new Option("--benchmark <column>", 'the column to beat, or "cash"').makeOptionMandatory(),
    choiceOption("--statistic <name>", "what is compared", ["sharpe", "mean"]).default("sharpe"),
    new Option("--common-sample", "drop the rows in which any strategy has no return"),
    numberOption("--periods-per-year <number>", "annualises the results (default: they are per period)"),
    new Option("--risk-free <column>", "a column of risk-free returns per period").conflicts("annualRiskFreeRate"),
    numberOption("--annual-risk-free-rate <rate>", "such as 0.03; needs --periods-per-year"),
    choiceOption("--method <name>", "the test's statistic", ["bootstrapT", "scaled", "raw"]).default("bootstrapT"),
    numberOption("--resamples <number>", "bootstrap resamples").default(1999),
    numberOption("--mean-block-length <periods>", "default: half the square root of the periods"),
    numberOption("--significance <level>", "the chance of any false discovery").default(0.05),
    numberOption("--confidence <level>", "of the simultaneous lower bounds").default(0.95),
    seedOption(),
    ...readingGroup(
      listOption("--columns <list>", "the strategies to read (default: all)"),
      choiceOption("--unit <unit>", "of numbers with no percent sign", ["fraction", "percent"]),
      ...dateOptions(),
      ...fileOptions(),
    ),
  ],
  examples: [
    "compare returns.csv --benchmark SPY --periods-per-year 252",
    "compare funds.xlsx --benchmark cash --statistic mean --common-sample --out funds",
  ],
  load: () => import("./work.js"),
};
