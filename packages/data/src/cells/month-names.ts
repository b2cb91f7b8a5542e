import { simplify } from "./cell.js";

const OTHER_LANGUAGES = "de de-AT fr es it pt nl pl sv da nb tr ru id".split(" ");
const ENGLISH = "january february march april may june july august september october november december".split(" ");
/** Each name cut to three letters or more. */
const ENGLISH_MONTHS = new Map(
  ENGLISH.flatMap((name, at) => Array.from(name.slice(2), (_, extra) => [name.slice(0, 3 + extra), at + 1] as const)),
);
const WEEKDAY = /^(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?$/;
const FILLER = /^(?:st|nd|rd|th|er|of|de|del|г)$/;

/** Marks a word that may stand in a date and says nothing: a weekday, or the "th" of "6th". */
export const NO_MONTH = 0;

let foreignWords: Map<string, number> | undefined;

function listForeignWords(): Map<string, number> {
  // Older spreadsheets abbreviate the German March so.
  const words = new Map([["mrz", 3]]);
  for (const language of OTHER_LANGUAGES) {
    for (const month of ["long", "short"] as const) {
      // Slavic languages inflect a month that follows a day.
      for (const day of ["numeric", undefined] as const) {
        const format = new Intl.DateTimeFormat(language, { month, day, weekday: day && "long", timeZone: "UTC" });
        for (let number = 1; number <= 12; number++) {
          // Steps of 30 days visit every month and every weekday.
          for (const { type, value } of format.formatToParts(Date.UTC(2001, 0, 30 * number - 15))) {
            if (type === "month") words.set(simplify(value), number);
            if (type === "weekday" && !words.has(simplify(value))) words.set(simplify(value), NO_MONTH);
          }
        }
      }
    }
  }
  return words;
}

/** The month (1 to 12) that an English word names, `NO_MONTH` for a weekday or filler, otherwise undefined. */
export function englishMonth(word: string): number | undefined {
  const lower = word.toLowerCase();
  return ENGLISH_MONTHS.get(lower) ?? (WEEKDAY.test(lower) || FILLER.test(lower) ? NO_MONTH : undefined);
}

/** The same for other European languages, whose names are loaded on first use. */
export function foreignMonth(word: string): number | undefined {
  foreignWords ??= listForeignWords();
  return foreignWords.get(simplify(word));
}
