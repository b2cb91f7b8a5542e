import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { jobs } from "./jobs/index.js";
import { fastestOfRounds } from "./rounds.js";
import { compareSides, type Row, TABLE_HEADER, tableLine } from "./row.js";
import type { SideOutcome } from "./side.js";

const { values, positionals: prefixes } = parseArgs({ options: { json: { type: "boolean" } }, allowPositionals: true });
const chosen = jobs.filter(({ id }) => prefixes.length === 0 || prefixes.some((prefix) => id.startsWith(prefix)));
if (chosen.length === 0) {
  console.error(`No job starts with "${prefixes.join('" or "')}". The jobs: ${jobs.map(({ id }) => id).join(", ")}.`);
  process.exit(2);
}

function timeSide(...side: string[]): SideOutcome {
  const script = fileURLToPath(new URL("./side.js", import.meta.url));
  const output = execFileSync(process.execPath, [script, ...side], {
    stdio: ["ignore", "pipe", 2],
    maxBuffer: 1 << 28,
  });
  return JSON.parse(output.toString());
}

const hardware = `${cpus().length} x ${cpus()[0].model}, Node ${process.versions.node}`;
const print = values.json ? console.error : console.log;
print(`${hardware}\n\n${TABLE_HEADER}`);

const rows: Row[] = [];
const missing = new Set<string>();
for (const job of chosen) {
  const sides = [[job.id], ...job.peers.map(({ name }) => [job.id, name])];
  const [ours, ...theirs] = fastestOfRounds(sides.map((side) => () => timeSide(...side)));
  if ("missing" in ours) {
    missing.add(ours.missing);
    continue;
  }
  for (const [at, peer] of job.peers.entries()) {
    const row = compareSides(job, ours.timing, peer, theirs[at]);
    if (row.missing) missing.add(row.missing);
    rows.push(row);
    print(tableLine(row));
  }
}
for (const message of missing) console.error(`\n${message}`);
if (values.json) console.log(JSON.stringify({ hardware, rows }, null, 2));
