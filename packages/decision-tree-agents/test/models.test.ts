import { formatModel, modelGrid, parseModel, spanOfDates, warmUpDays } from "@outcry/decision-tree-agents";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { anyModel, holds } from "./support.js";

test("a name is game, lags, delay and length, in either case", () => {
  expect(parseModel("MAJ:2:0:390")).toEqual({ game: "majority", lags: 2, delay: 0, length: 390 });
  expect(parseModel(" min:1:4:40 ")).toEqual({ game: "minority", lags: 1, delay: 4, length: 40 });
});

test("a formatted model parses back to itself", async () => {
  await holds(fc.property(anyModel(), (model) => void expect(parseModel(formatModel(model))).toEqual(model)));
});

test.each([
  ["MAJ:2:390", /game:lags:delay:length.*"MAJ:2:390"/],
  ["MAX:2:0:390", /MAJ or MIN/],
  ["MAJ:2.5:0:390", /game:lags:delay:length/],
  ["MAJ:0:0:390", /model\.lags .* got 0/],
  ["MAJ:40:0:390", /model\.lags .* at most 12; got 40/],
  ["MAJ:2:0:0", /model\.length .* got 0/],
  [null, /model must be .* got null/],
  [{ game: "MAJ", lags: 1, delay: 0, length: 10 }, /model\.game .* got "MAJ"/],
])("the model %j is refused", (model, message) => {
  expect(() => parseModel(model)).toThrow(message);
});

test("the default grid has 2,000 distinct models, which need 508 days of warm-up", () => {
  const names = modelGrid().map(formatModel);
  expect(new Set(names).size).toBe(2000);
  expect([names[0], names[1], names[50], names[1999]]).toEqual([
    "MAJ:1:0:10",
    "MAJ:1:0:20",
    "MAJ:1:1:10",
    "MIN:4:4:500",
  ]);
  expect(warmUpDays(names)).toBe(508);
});

test("a grid combines the values given", () => {
  const grid = modelGrid({ games: ["minority"], lags: [6], delays: [7, 0], lengths: [33] });
  expect(grid.map(formatModel)).toEqual(["MIN:6:7:33", "MIN:6:0:33"]);
});

test.each([
  [{ lags: [] }, /lags must be an array/],
  [{ lengths: [10, 10] }, /lengths must not repeat a value; got 10/],
  [{ delays: [0, -1] }, /delays\[1\] .* got -1/],
  [{ lengths: Array.from({ length: 5000 }, (_, index) => index + 1) }, /at most 100000; got 200000/],
])("a bad grid is refused (%#)", (options, message) => {
  expect(() => modelGrid(options)).toThrow(message);
});

const dates = ["2020-01-02", "2020-01-03", "2020-01-06", "2020-01-07"];

test("a range of dates includes both ends, which need not be trading days", () => {
  expect(spanOfDates(dates, { from: "2020-01-03", to: "2020-01-06" })).toEqual({ start: 1, end: 3 });
  expect(spanOfDates(dates, { from: "2020-01-04", to: "2021-01-01" })).toEqual({ start: 2, end: 4 });
  expect(spanOfDates(dates, { to: "2020-01-05" })).toEqual({ end: 2 });
});

test.each([
  [{ from: "2020-02-30" }, /from must be a date/],
  [{ to: "03/01/2020" }, /to must be a date/],
  [{ to: "2020-01" }, /to must be a date/],
  [{ from: "2020-01-04", to: "2020-01-05" }, /must enclose a day/],
  [{ from: "2020-01-08" }, /between 2020-01-02 and 2020-01-07/],
])("the range %j is refused", (range, message) => {
  expect(() => spanOfDates(dates, range)).toThrow(message);
});
