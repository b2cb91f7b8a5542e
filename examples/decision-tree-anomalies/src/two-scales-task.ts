import { pesaranTimmermann } from "@outcry/bootstrap-stats";
import { ensemble, type Weighting } from "@outcry/decision-tree-agents";
import { createRandom } from "@outcry/numerics";
import type { TaskContext } from "@outcry/runner";
import { TWO_SCALES } from "./parameters.js";

/** One-lag majority agents of these lengths, trading as one. */
export interface Team {
  readonly lengths: readonly number[];
  readonly weighting: Weighting;
}

const { cycles, days, amplitude, lengths } = TWO_SCALES;
const start = Math.max(...lengths) + 1;

/** Our formula: a move repeats the last with probability 1/2 + amplitude x the sum of a sine wave for each cycle. */
function drawMoves(seed: number): Int8Array {
  const random = createRandom(seed, "two scales");
  const moves = new Int8Array(start + days).fill(1);
  for (let day = 1; day < moves.length; day++) {
    const waves = cycles.reduce((sum, cycle) => sum + Math.sin((2 * Math.PI * day) / cycle), 0);
    moves[day] = random.float() < 0.5 + amplitude * waves ? moves[day - 1] : -moves[day - 1];
  }
  return moves;
}

/** One trial: the p-value of each team's directional accuracy on the same series. */
export const twoScalesTask =
  (teams: readonly Team[]) =>
  (_: number, { seed }: TaskContext) => {
    const moves = drawMoves(seed);
    return teams.map(({ lengths, weighting }) => {
      const models = lengths.map((length) => `MAJ:1:0:${length}`);
      const { positions, returns } = ensemble(moves, models, { start, weighting, seed });
      return pesaranTimmermann(positions, returns).pValue;
    });
  };

/** Threads load the built file, to which this path leads from the source and from the build alike. */
export const TWO_SCALES_TASK = {
  module: new URL("../dist/two-scales-task.js", import.meta.url),
  name: "twoScalesTask",
  local: twoScalesTask,
};
