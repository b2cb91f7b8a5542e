import { Option } from "commander";
import { choiceOption } from "../../terminal/options.js";

/** Lists options under their own heading in help, as most files need none of them. */
export const readingGroup = (...options: Option[]): Option[] =>
  options.map((option) => option.helpGroup("Reading the file:"));

/** The flags of `DateOptions` in `@outcry/data`. */
export const dateOptions = () => [
  choiceOption("--date-order <order>", "settles dates such as 01/02/2024", ["dmy", "mdy", "ymd"]),
  new Option("--date-code <code>", "settles dates such as 23449: days1960 (Stata, SAS), spreadsheet and others"),
];

/** The flags of `FileOptions` in `@outcry/data`. */
export const fileOptions = () => [
  choiceOption("--decimal-mark <mark>", "settles numbers such as 1,234", [".", ","]),
  new Option("--sheet <name>", "the sheet of a workbook, by name or position from 1"),
  new Option("--encoding <name>", "such as windows-1252 (default: UTF-8)"),
];

/** The flags of `PriceOptions` in `@outcry/data`. */
export const priceFileOptions = () =>
  readingGroup(
    new Option("--column <name>", "the column of prices (default: the adjusted close, or else the close)"),
    new Option("--symbol <ticker>", "one ticker from a file that stacks several"),
    new Option("--last-of-day", "take each day's latest price from intraday rows"),
    ...dateOptions(),
    ...fileOptions(),
  );

export const PRICE_FILE = ["<file>", "prices as CSV, TSV or xlsx, as they were downloaded"] as const;
