import { basename } from "node:path";
import { analyseEconomy, type Economy } from "@outcry/chow-liu";
import { parseEconomy } from "@outcry/experiments";
import type { Outcome } from "../../program/command.js";
import { announce } from "../../terminal/progress.js";
import { readJsonOf } from "../shared/file-kind.js";

/** A rough time to solve an economy, from its size alone. */
export const secondsToSolve = ({ types }: Economy): number =>
  types.reduce((sum, { errorCovariance: { length } }) => sum + 2e-4 * length + 1e-6 * length * length * length, 0);

export async function work(file: string): Promise<Outcome> {
  const { value, source } = await readJsonOf("economy", file);
  const economy = parseEconomy(value);
  announce("Solving the economy", secondsToSolve(economy));
  const analysis = analyseEconomy(economy);
  return {
    json: analysis,
    inputs: [source],
    present: async () => (await import("./present.js")).present(economy.name || basename(file), economy, analysis),
  };
}
