import { describeValue } from "@outcry/numerics";
import type { Column } from "../cells/cell.js";
import { fromPercent, isPercentage } from "../cells/number.js";
import { type NumberStyle, readNumbers } from "../cells/number-column.js";
import { fileError, option } from "../messages.js";

/** Whether a return of one in a hundred is written 0.01 or 1, where there is no percent sign. */
export type ReturnUnit = "fraction" | "percent";

/** No strategy moves by more than this in most periods. */
const IMPLAUSIBLE_RETURN = 0.25;
/** How Kenneth French's data library, and others after it, mark a missing return. */
const MISSING_CODES = [-99.99, -999];
const PERCENT_HEADING = /(?<!\d\s?)%|\b(?:percent|pct)\)/i;

function isMostlyLarge(values: Float64Array): boolean {
  let excess = 0;
  for (const value of values) if (!Number.isNaN(value)) excess += Math.abs(value) > IMPLAUSIBLE_RETURN ? 1 : -1;
  return excess > 0;
}

/** Why plain numbers might be percentages, if they might. */
function signOfPercentages(name: string, values: Float64Array): string | undefined {
  if (PERCENT_HEADING.test(name)) return "its name suggests so";
  if (values.some((value) => value < -1)) return "it has a loss of more than everything";
  return isMostlyLarge(values) ? `most of its values exceed ${IMPLAUSIBLE_RETURN} in size` : undefined;
}

/** Reads one strategy's returns as fractions, with NaN where missing, and refuses what cannot be returns. */
export function readReturnColumn(column: Column, style: NumberStyle, unit?: ReturnUnit): Float64Array {
  const { file, name, cells, lines } = column;
  const label = `column ${describeValue(name)}`;
  const values = readNumbers(column, style);
  for (let row = 0; row < values.length; row++) {
    if (values[row] < -1 && MISSING_CODES.includes(values[row])) values[row] = Number.NaN;
    else if (unit === "percent" && !isPercentage(cells[row])) values[row] = fromPercent(values[row]);
  }
  const first = values.find((value) => !Number.isNaN(value));
  if (first === undefined) throw fileError(file, `${label} is empty. Leave it out of ${option("columns")}.`);
  const hasSigns = cells.some(isPercentage);
  if (!hasSigns && !values.some((value) => value <= 0) && isMostlyLarge(values)) {
    const advice = `Convert prices to returns first, or leave it out of ${option("columns")}.`;
    throw fileError(
      file,
      `${label} looks like prices, not returns: it starts at ${first} and is always positive. ${advice}`,
    );
  }
  if (unit) return values;
  const advice = `Set ${option("unit")} to "percent" or "fraction".`;
  const bare = hasSigns ? values.findIndex((value, row) => Math.abs(value) > 0 && !isPercentage(cells[row])) : -1;
  if (bare >= 0) {
    throw fileError(
      file,
      `${describeValue(cells[bare])} lacks the percent sign of others in ${label}. ${advice}`,
      lines[bare],
    );
  }
  const sign = hasSigns ? undefined : signOfPercentages(name, values);
  if (sign) throw fileError(file, `${label} may be in per cent: ${sign}. ${advice}`);
  return values;
}
