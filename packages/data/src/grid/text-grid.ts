import Papa from "papaparse";
import { isMissing } from "../cells/cell.js";
import { splitDate } from "../cells/date.js";
import { isNumber } from "../cells/number.js";
import { fileError } from "../messages.js";
import { type Grid, HEAD_ROWS, toRow } from "./grid.js";

/** In order of preference. Commas come late because they also turn up inside numbers and dates. */
const SEPARATORS = ["\t", ";", "|", ",", " "];
const SAMPLE_CHARACTERS = 200_000;
const SCORED_CELLS = 20;
const SEPARATOR_HINT = /^"?sep=(.)"?[,;\t]*(?=\n)/i;

/** Removes the padding that the parser would take for cells, or that would hide an opening quote from it. */
function unpad(text: string, separator: string): string {
  if (separator === " ") return text.replace(/("[^"\n]*")|^ +|( ) +/gm, "$1$2");
  if (!text.includes(' "')) return text;
  return text.replace(/("[^"]*")|(^|[\t;|,]) +(?=")/gm, "$1$2");
}

/** Counts the rows that the separator splits, each weighted by the share of its cells that come out whole. */
function scoreSeparator(sample: string, delimiter: string): number {
  const { data } = Papa.parse<string[]>(unpad(sample, delimiter), { delimiter, newline: "\n", preview: HEAD_ROWS });
  const isValue = (cell: string) => isNumber(cell) || splitDate(cell) !== undefined;
  const isWhole = (cell: string) => !/[\t;|,]/.test(cell) || isValue(cell);
  let score = 0;
  for (const row of data) {
    const cells = row.slice(0, SCORED_CELLS).map((cell) => cell.trim());
    // Spaces are common in prose, so they count only between values.
    if (cells.length < 2 || (delimiter === " " && !(cells.some(isValue) && cells.every(isWhole)))) continue;
    score += (cells.filter(isWhole).length + (delimiter === " " ? 0 : 0.5)) / (cells.length + 0.5);
  }
  return score;
}

/** One name above numbers such as 0,5, which a spreadsheet saves with no separator and no quotes. */
function isOneColumn(sample: string): boolean {
  const [name, ...lines] = sample.split("\n", HEAD_ROWS).map((line) => line.trim());
  return (
    /^[^\t;|,\d][^\t;|,]*$/.test(name) &&
    lines.every((line) => isMissing(line) || (isNumber(line) && !line.includes(" ")))
  );
}

/** Prose would not have the same number of words on every line. */
function hasColumnsOfWords(sample: string): boolean {
  const counts = sample
    .trim()
    .split("\n", HEAD_ROWS)
    .map((line) => line.match(/"[^"]*"|\S+/g)?.length ?? 0);
  return counts.length > 1 && counts[0] > 1 && counts.every((count) => count === counts[0] || count === 0);
}

/** The parser's own guess takes the commas of "1,5;2,5" for separators, and is thrown by title rows. */
function findSeparator(text: string): string {
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  if (isOneColumn(sample)) return SEPARATORS[0];
  const scores = SEPARATORS.map((separator) => (sample.includes(separator) ? scoreSeparator(sample, separator) : 0));
  const best = Math.max(...scores);
  if (best > 0) return SEPARATORS[scores.indexOf(best)];
  return hasColumnsOfWords(sample) ? " " : ",";
}

/** Trims a cell, and unwraps the ="007" with which exports keep a spreadsheet from converting it. */
function cleanCell(raw: string): string {
  const cell = raw.trim();
  return cell[0] === "=" && cell[1] === '"' && cell.endsWith('"') ? cell.slice(2, -1) : cell;
}

/** The rows of separated text. */
export function textGrid(file: string, original: string): Grid {
  const unixText = original.includes("\r") ? original.replace(/\r\r?\n|\r/g, "\n") : original;
  const hint = SEPARATOR_HINT.exec(unixText);
  const delimiter = hint?.[1] ?? findSeparator(unixText);
  const text = unpad(unixText.slice(hint?.[0].length ?? 0), delimiter);
  return {
    file,
    isCommaSeparated: delimiter === ",",
    forEachRow(visit) {
      let line = 1;
      let lineEnd = text.indexOf("\n");
      Papa.parse<string[]>(text, {
        delimiter,
        newline: "\n",
        // The fast mode splits the whole text into lines first, which costs more memory and no less time.
        fastMode: false,
        step({ data, errors, meta }, parser) {
          if (errors.length > 0) throw fileError(file, "a quoted cell is not closed properly.", line);
          const row = toRow(data.map(cleanCell), line);
          for (; lineEnd >= 0 && lineEnd < meta.cursor; line++) lineEnd = text.indexOf("\n", lineEnd + 1);
          if (row && visit(row) === false) parser.abort();
        },
      });
    },
  };
}
