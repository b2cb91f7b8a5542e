import { readPrices, readReturns } from "@outcry/data";
import { afterEach, describe, expect, test, vi } from "vitest";
import { fileOf, inputError, workbookOf } from "./scratch.js";

const DAY = 86_400_000;

/** Mondays to Fridays, as text. */
function tradingDays(from, count) {
  const days = Array.from({ length: 2 * count }, (_, at) => new Date(Date.parse(from) + at * DAY));
  const open = days.filter((day) => day.getUTCDay() % 6 !== 0);
  return open.slice(0, count).map((day) => day.toISOString().slice(0, 10));
}

const since = (zero, unit) => (date) => (Date.parse(date) - Date.parse(zero)) / unit;
const digits = (date) => date.replaceAll("-", "");
const WRITERS = {
  calendar: digits,
  yymmdd: (date) => Number(digits(date).slice(2)),
  spreadsheet: since("1899-12-30", DAY),
  spreadsheet1904: since("1904-01-01", DAY),
  days1960: since("1960-01-01", DAY),
  days1970: since("1970-01-01", DAY),
  matlab: (date) => since("0000-01-01", DAY)(date) + 1,
  seconds1970: since("1970-01-01", 1000),
  milliseconds1970: since("1970-01-01", 1),
  seconds1960: since("1960-01-01", 1000),
  milliseconds1960: since("1960-01-01", 1),
};

const table = (stamps, heading = "date") => fileOf(`${heading},close\n${stamps.map((at) => `${at},5`).join("\n")}`);
const datesOf = async (stamps, options, heading) => (await readPrices(table(stamps, heading), options)).dates;

afterEach(() => vi.useRealTimers());

describe.each(Object.entries(WRITERS))("trading days written as %s", (dateCode, write) => {
  const starts = ["1955-03-01", "1959-12-01", "1964-06-01", "1974-02-01", "1987-04-01", "2004-03-01", "2024-01-02"];
  test.each(starts)("from %s are read right, or the error offers that code", async (from) => {
    const dates = tradingDays(from, 60);
    const stamps = dates.map(write);
    expect(await datesOf(stamps, { dateCode })).toEqual(dates);
    const unasked = await datesOf(stamps).catch((error) => error);
    if (unasked instanceof Error) expect(unasked).toMatchObject(inputError(/dateCode \(--date-code\)/));
    else expect(unasked).toEqual(dates);
  });
});

/** Five years of one day in each month. Day 0 is the last of the month before. */
const monthly = (year, day) =>
  Array.from({ length: 60 }, (_, month) => new Date(Date.UTC(year, month, day)).toISOString().slice(0, 10));

test.each([
  ["seconds1960", 1],
  ["seconds1960", 0],
  ["milliseconds1960", 1],
  ["milliseconds1960", 0],
  ["spreadsheet1904", 0],
])("months written as %s on day %i are not taken for a usual code", async (code, day) => {
  await expect(datesOf(monthly(2001, day).map(WRITERS[code]))).rejects.toMatchObject(inputError(new RegExp(code)));
});

test.each(["spreadsheet", "seconds1970", "milliseconds1970"])("months written as %s need no option", async (code) => {
  for (const dates of [0, 1, 15].map((day) => monthly(2001, day))) {
    expect(await datesOf(dates.map(WRITERS[code]))).toEqual(dates);
  }
});

test.each(["calendar", "spreadsheet", "matlab", "seconds1970", "milliseconds1970"])(
  "%s needs no option",
  async (code) => {
    const dates = tradingDays("1985-01-02", 3000);
    expect(await datesOf(dates.map(WRITERS[code]))).toEqual(dates);
  },
);

test("the error shows the first date under each code that fits", async () => {
  const choices = /line 2: "23449".*\n.*"spreadsheet".*1964-03-13.*"days1960" \(Stata, SAS\): 2024-03-14.*2034-03-15/s;
  await expect(datesOf([23449, 23450])).rejects.toMatchObject(inputError(choices));
  const workbook = await workbookOf({ Sheet: [["date", "close"], ...[23449, 23450].map((day) => [day, 5])] });
  await expect(readPrices(workbook)).rejects.toMatchObject(inputError(/days1960/));
});

test("returns are held to the same rule, and a count of rows stays a label", async () => {
  const returns = (first) => fileOf(`date,a\n${first + 1},0.01\n${first},0.02`);
  await expect(readReturns(returns(23449))).rejects.toMatchObject(inputError(/days1960/));
  expect(await readReturns(returns(23449), { dateCode: "days1960" })).toMatchObject({
    dates: ["2024-03-14", "2024-03-15"],
    returns: [[0.02, 0.01]],
  });
  expect((await readReturns(returns(770))).dates).toBeNull();
  expect((await readReturns(returns(770), { dateCode: "months1960" })).dates).toEqual(["2024-03-01", "2024-04-01"]);
});

test("Unix time that would lie in the future may be a count from 1960", async () => {
  vi.useFakeTimers({ now: new Date("2025-01-01"), toFake: ["Date"] });
  const everyDay = Array.from({ length: 10 }, (_, day) => WRITERS.seconds1960("2024-03-01") + day * 86_400);
  await expect(datesOf(everyDay)).rejects.toMatchObject(inputError(/"seconds1960".*2024-03-01/));
});

test("years are known by their heading or their even steps", async () => {
  expect(await datesOf([1990, 1995, 2000])).toEqual(["1990-01-01", "1995-01-01", "2000-01-01"]);
  expect(await datesOf([1990, 1991, 2100], {}, "Year")).toHaveLength(3);
  await expect(datesOf([1990, 1991, 1994])).rejects.toMatchObject(inputError(/"calendar".*"days1960"/s));
  await expect(datesOf([1990, 1991, 1992], {}, "week")).rejects.toMatchObject(inputError(/bare number/));
});

test.each([[202403141600], [20240314160000], ["20240314 160000"]])("%s is a time on 14 March", async (late) => {
  const file = fileOf(`time,close\n${late},2\n${String(late).replace("1600", "0930")},1`);
  expect(await readPrices(file, { lastOfDay: true })).toMatchObject({ dates: ["2024-03-14"], closes: [2] });
});

test("a time of day beside the date is not taken for a count of days", async () => {
  const file = fileOf("date,time,close\n2024-03-14,40000,1\n2024-03-14,40100,2\n2024-03-14,40200,3");
  expect(await readPrices(file, { lastOfDay: true })).toMatchObject({ dates: ["2024-03-14"], closes: [3] });
});

test.each([
  [[20240314, 20240231], {}, /line 3: "20240231".*no likely date/],
  [[45365, 95365], {}, /line 3: "95365".*no likely date/],
  [[45365, "soon"], {}, /line 3: "soon".*not a date/],
  [[20240314], { dateCode: "days1960" }, /line 2.*no date with "days1960"/],
  [[45365], { dateCode: "stata" }, /dateCode.*"stata"/],
])("%j is refused with its cause", async (stamps, options, message) => {
  await expect(datesOf(stamps, options)).rejects.toMatchObject(inputError(message));
});
