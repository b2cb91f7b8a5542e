import { readPrices, readReturns } from "@outcry/data";
import * as fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { fileOf, workbookOf } from "./scratch.js";

const DAY = 86_400_000;
const iso = (date) => date.toISOString().slice(0, 10);
const inLocale = (locale, options) => new Intl.DateTimeFormat(locale, { timeZone: "UTC", ...options }).format;

const serial = (date) => String(date.getTime() / DAY + 25_569);
/** Early serial numbers could as well be Stata's days. */
const optionsFor = ({ formatDate }) => (formatDate === serial ? { dateCode: "spreadsheet" } : {});

/** The platform's own formatters write the files, so the reader is not checked against itself. */
const dateFormats = [
  iso,
  (date) => `${iso(date)}T23:30:00-08:00`,
  (date) => `${iso(date)} 00:00:00+14:00`,
  (date) => iso(date).replaceAll("-", ""),
  serial,
  (date) => date.toUTCString(),
  ...["en-US", "en-GB", "de", "fr", "nl", "ja", "ko"].map((locale) => inLocale(locale, {})),
  ...["en-US", "en-GB", "de", "fr", "es", "it", "pl", "pt"].map((locale) => inLocale(locale, { dateStyle: "long" })),
  inLocale("en-US", { dateStyle: "short" }),
  inLocale("en-US", { dateStyle: "medium", timeStyle: "short" }),
  inLocale("de", { dateStyle: "full" }),
];

const locales = ["en-US", "de", "fr", "de-CH", "en-IN", "sv", "pt-BR"];
const priceFormats = locales.flatMap((locale) =>
  [{ useGrouping: false }, {}, { style: "currency", currency: "EUR" }, { style: "currency", currency: "USD" }].map(
    (options) => new Intl.NumberFormat(locale, { minimumFractionDigits: 2, ...options }).format,
  ),
);
const returnFormats = locales.flatMap((locale) => [
  new Intl.NumberFormat(locale, { minimumFractionDigits: 4 }).format,
  new Intl.NumberFormat(locale, { style: "percent", minimumFractionDigits: 2 }).format,
]);

const dialects = fc.record({
  separator: fc.constantFrom(",", ";", "\t", "|"),
  newline: fc.constantFrom("\n", "\r\n", "\r"),
  start: fc.constantFrom("", "\uFEFF", "Prices, daily; unadjusted\n\n"),
  end: fc.constantFrom("", "\n", "\n\nSource: a vendor, 2024\n"),
  padding: fc.constantFrom("", " "),
  quoteAll: fc.boolean(),
  newestFirst: fc.boolean(),
  formatDate: fc.constantFrom(...dateFormats),
  firstDay: fc.integer({ min: -3000, max: 22_000 }),
});

const datesOf = ({ firstDay }, count) => Array.from({ length: count }, (_, row) => new Date((firstDay + row) * DAY));

function write(header, rows, { separator, newline, start, end, padding, quoteAll, newestFirst }) {
  const quote = (cell) => (quoteAll || cell.includes(separator) ? `"${cell}"` : cell);
  const lines = [header, ...(newestFirst ? rows.toReversed() : rows)].map((row) =>
    row.map(quote).join(separator + padding),
  );
  return fileOf((start + lines.join("\n") + end).replaceAll("\n", newline));
}

// Fourteen days in a row include one past the 12th, which settles the order of day and month.
const lengths = { minLength: 14, maxLength: 30 };
const cents = fc.array(fc.integer({ min: 1, max: 999_999_999 }), lengths);

afterEach(() => vi.unstubAllEnvs());

describe.each(["UTC", "Pacific/Kiritimati", "America/Sao_Paulo", "Pacific/Apia"].map((zone, seed) => [zone, seed]))(
  "in %s",
  (zone, seed) => {
    test("prices come back from any dialect", async () => {
      vi.stubEnv("TZ", zone);
      const holidays = fc.constantFrom("", "null", ".", "#N/A", "-");
      const property = fc.property(
        dialects,
        fc.constantFrom(...priceFormats),
        cents,
        holidays,
        async (dialect, format, amounts, holiday) => {
          const dates = datesOf(dialect, amounts.length);
          const rows = dates.map((date, row) => [
            dialect.formatDate(date),
            "7",
            row === 3 ? holiday : format(amounts[row] / 100),
          ]);
          expect(await readPrices(write(["Date", "Open", "Close"], rows, dialect), optionsFor(dialect))).toMatchObject({
            dates: dates.toSpliced(3, 1).map(iso),
            closes: amounts.toSpliced(3, 1).map((amount) => amount / 100),
            skipped: 1,
          });
        },
      );
      await fc.assert(property, { seed, numRuns: 80 });
    });

    test("returns come back from any dialect", async () => {
      vi.stubEnv("TZ", zone);
      const basisPoints = fc.array(fc.integer({ min: -900, max: 900 }), lengths);
      const property = fc.property(
        dialects,
        fc.constantFrom(...returnFormats),
        basisPoints,
        async (dialect, format, points) => {
          const dates = datesOf(dialect, points.length);
          const returns = [points, points.toReversed()].map((series) => series.map((point) => point / 10_000));
          const rows = dates.map((date, row) => [
            dialect.formatDate(date),
            format(returns[0][row]),
            format(returns[1][row]),
          ]);
          expect(await readReturns(write(["Date", "a", "b"], rows, dialect), optionsFor(dialect))).toMatchObject({
            dates: dates.map(iso),
            returns,
          });
        },
      );
      await fc.assert(property, { seed, numRuns: 40 });
    });

    test("a workbook's dates keep their day", async () => {
      vi.stubEnv("TZ", zone);
      const dates = datesOf({ firstDay: 15_330 }, 20);
      const file = await workbookOf({ Prices: [["Date", "Close"], ...dates.map((date) => [date, 5])] });
      expect((await readPrices(file)).dates).toEqual(dates.map(iso));
    });
  },
);
