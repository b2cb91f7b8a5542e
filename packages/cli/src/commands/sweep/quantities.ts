import type { SweepResult } from "@outcry/experiments";

export interface Estimate {
  readonly value: number | null;
  readonly lower: number | null;
  readonly upper: number | null;
}

/** A measure over one range, or its contrasts, in every cell. */
export interface Quantity {
  readonly title: string;
  /** For an axis. */
  readonly label: string;
  readonly isContrast: boolean;
  /** By treatment, then by cell, with gaps where no trial gave the measure. */
  readonly series: Map<string, (Estimate | undefined)[]>;
}

/** Regroups the cells' rows by what they measure. */
export function quantitiesOf({ cells, ranges }: SweepResult, rows: "summaries" | "contrasts"): Quantity[] {
  const quantities = new Map<string, Quantity>();
  const isContrast = rows === "contrasts";
  for (const cell of cells) {
    for (const row of cell[rows]) {
      const { measure, range, treatment, lower, upper } = row;
      const title = ranges.length > 1 || range !== "all" ? `${measure} (${range})` : measure;
      const label = isContrast ? `Change in ${measure}` : measure;
      const quantity = quantities.getOrInsert(title, { title, label, isContrast, series: new Map() });
      const estimates = quantity.series.getOrInsert(treatment, []);
      estimates[cell.cell] = { value: "mean" in row ? row.mean : row.estimate, lower, upper };
    }
  }
  return [...quantities.values()];
}
