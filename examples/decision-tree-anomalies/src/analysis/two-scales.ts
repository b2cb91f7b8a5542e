import { studentInterval } from "@outcry/bootstrap-stats";
import type { StudyContext } from "@outcry/cli";
import { runTasks } from "@outcry/runner";
import { TWO_SCALES } from "../parameters.js";
import { type Team, TWO_SCALES_TASK } from "../two-scales-task.js";

const { lengths, trials } = TWO_SCALES;
const pairings = lengths.flatMap((short, index) => lengths.slice(index + 1).map((long) => [short, long]));
const teams: (Team & { readonly name: string })[] = [
  ...lengths.map((length) => ({ name: "One agent", lengths: [length], weighting: "equal" as const })),
  ...pairings.map((pair) => ({ name: "Two agents, equal weights", lengths: pair, weighting: "equal" as const })),
  ...pairings.map((pair) => ({
    name: "Two agents, the paper's weights",
    lengths: pair,
    weighting: "samplesPerLeaf" as const,
  })),
];

/** The paper's simulation study: which team best predicts a pattern that varies on two time scales? */
export async function simulateTwoScales({ stage }: StudyContext) {
  const { seed, ...controls } = stage("Simulation study");
  const pValues = await runTasks({ task: TWO_SCALES_TASK, shared: teams, count: trials, seed }, controls);
  const results = teams.map((team, index) => ({
    ...team,
    index,
    ...studentInterval(pValues.map((row) => row[index])),
  }));
  const [single, equal, weighted] = [...new Set(teams.map(({ name }) => name))].map((name) =>
    results.filter((team) => team.name === name).reduce((best, team) => (team.mean < best.mean ? team : best)),
  );
  const rivals = [single, equal].map((rival) => ({
    ...rival,
    lead: studentInterval(pValues.map((row) => row[rival.index] - row[weighted.index])),
  }));
  return { results, weighted, rivals };
}
