import { basename } from "node:path";
import type { Figure, Layer, Table } from "@outcry/report";
import type { Details, Presentation } from "../../program/command.js";
import { chart, DATE_AXIS, figure, growthAxis, oneTo } from "../shared/charts.js";
import { tidyTable } from "../shared/tidy.js";
import { confidenceLevel, counted, cutNote, grouped, ignoredNote, listed, MOST_ROWS } from "../shared/wording.js";
import type { Column } from "./roles.js";
import type { Analysis } from "./work.js";

type Comparison = Analysis["json"];
type Ranking = Comparison["strategies"];

const MOST_NAMED_ON_AXIS = 30;
const MOST_LINES = 5;

const statisticName = ({ statistic }: Comparison) => (statistic === "sharpe" ? "Sharpe ratio" : "mean return");
const unitName = ({ periodsPerYear }: Comparison) => (periodsPerYear === null ? "per period" : "annualised");

function readingNote({ roles, json }: Analysis): string {
  const { periods, from, to, skipped, dropped, ignoredColumns, ignoredLines } = json;
  return [
    `Read ${counted(periods, "period")} of ${counted(json.strategies.length, "strategy", "strategies")} from `,
    `${roles.table.source.file}${from === null ? "" : `, from ${from} to ${to}`}. The benchmark is `,
    roles.benchmark ? `the column "${json.benchmark}".` : "cash.",
    roles.riskFree ? ` The risk-free return is the column "${roles.riskFree.name}".` : "",
    ` Skipped ${counted(skipped, "row")}, and dropped ${grouped(dropped)} for a common sample.`,
    ignoredColumns.length > 0 ? ` Ignored as words: ${listed(ignoredColumns)}.` : "",
    ignoredNote(ignoredLines),
  ].join("");
}

function finding(json: Comparison): string {
  const { strategies, significance } = json;
  const winners = strategies.filter(({ rejected }) => rejected).length;
  const alone = strategies.filter(({ pValue }) => pValue <= significance).length;
  return (
    `Allowing for the number tried, ${grouped(winners)} of ${grouped(strategies.length)} beat the benchmark's ` +
    `${statisticName(json)} at a level of ${significance}. Tested one at a time, ${grouped(alone)} would.`
  );
}

function rankingTable(json: Comparison, ranking: Ranking, most: number): Table {
  const shown = ranking.slice(0, most);
  return {
    kind: "table",
    title: `Difference in ${statisticName(json)} from the benchmark, ${unitName(json)}, strongest evidence first`,
    caption:
      `The p-values are one-sided. The lower bounds hold together with ${confidenceLevel(json)} confidence. ` +
      cutNote(shown.length, ranking.length, "strategies.csv"),
    columns: ["Strategy", "Difference", "Standard error", "Lower bound", "p", "Adjusted p"],
    rows: shown.map((row) => [row.name, row.estimate, row.standardError, row.lower, row.pValue, row.adjustedPValue]),
  };
}

function differenceFigure(json: Comparison): Figure {
  const sorted = json.strategies.toSorted((a, b) => b.estimate - a.estimate);
  const isNamed = sorted.length <= MOST_NAMED_ON_AXIS;
  const x = isNamed ? sorted.map(({ name }) => name) : oneTo(sorted.length);
  const layers: Layer[] = [
    { kind: "rule", y: 0 },
    { kind: "bars", name: "Difference", colour: "sky", x, y: sorted.map(({ estimate }) => estimate) },
    { kind: "points", name: "Simultaneous lower bound", colour: "black", x, y: sorted.map(({ lower }) => lower) },
  ];
  const xAxis = isNamed ? { label: "Strategy", scale: "category" as const } : { label: "Strategy, by rank" };
  const panel = chart(xAxis, { label: `Difference in ${statisticName(json)}, ${unitName(json)}` }, layers);
  const caption = "A lower bound above zero shows an advantage that the number of strategies tried does not explain.";
  return figure("Each strategy against the benchmark", caption, [panel]);
}

function wealthOf({ returns }: Column): Float64Array {
  let wealth = 1;
  return Float64Array.from(returns, (value) => {
    wealth *= Math.max(0, 1 + value);
    return wealth;
  });
}

function wealthFigure({ roles, json }: Analysis, ranking: Ranking): Figure {
  const { table, strategies, benchmark } = roles;
  const leaders = ranking.slice(0, MOST_LINES).flatMap((row) => strategies.filter(({ name }) => name === row.name));
  const x = table.dates ?? oneTo(json.periods);
  const lines = [...leaders, ...(benchmark ? [benchmark] : [])].map((column) => ({
    kind: "line" as const,
    name: column.name,
    colour: column === benchmark ? ("black" as const) : undefined,
    x,
    y: wealthOf(column),
  }));
  const panel = chart(
    table.dates ? DATE_AXIS : { label: "Period" },
    growthAxis("Wealth", ...lines.map(({ y }) => y)),
    lines,
  );
  const caption = leaders.length < strategies.length ? `The leading ${MOST_LINES}, chosen with hindsight.` : "";
  return figure("The growth of one unit", caption, [panel]);
}

function details(analysis: Analysis, ranking: Ranking): Details {
  const { json } = analysis;
  const longer = ranking.length > MOST_ROWS.summary ? [rankingTable(json, ranking, MOST_ROWS.report)] : [];
  const strategies = tidyTable(
    {
      name: "text",
      estimate: "number",
      standardError: "number",
      lower: "number",
      pValue: "number",
      adjustedPValue: "number",
      rejected: "boolean",
    },
    json.strategies,
  );
  const blocks = [differenceFigure(json), wealthFigure(analysis, ranking), ...longer];
  return { sections: [{ title: "Strategies", blocks }], tables: { strategies } };
}

export function present(analysis: Analysis): Presentation {
  const { roles, json } = analysis;
  const ranking = json.strategies.toSorted(
    (a, b) => a.adjustedPValue - b.adjustedPValue || a.pValue - b.pValue || b.estimate - a.estimate,
  );
  return {
    title: `Strategies in ${basename(roles.table.source.file)} against ${json.benchmark}`,
    summary: [readingNote(analysis), finding(json), rankingTable(json, ranking, MOST_ROWS.summary)],
    details: () => details(analysis, ranking),
  };
}
