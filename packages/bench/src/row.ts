import type { Job, Peer, Timing } from "./job.js";
import type { SideOutcome } from "./side.js";

/** One job against one peer. A missing peer leaves its figures `null`: no remembered time stands in. */
export interface Row {
  readonly id: string;
  readonly job: string;
  /** Our speed over the peer's; higher is better. */
  readonly ratio: number | null;
  readonly target: number;
  readonly meetsTarget: boolean;
  readonly seconds: number;
  readonly peerSeconds: number | null;
  readonly peakMegabytes: number;
  readonly peerPeakMegabytes: number | null;
  readonly memoryLimitMegabytes: number | null;
  readonly missing: string | null;
}

export const speed = ({ work = 1, seconds }: Timing) => work / seconds;

/** @throws if the two sides disagree, since the ratio would then mean nothing. */
export function compareSides(job: Job, ours: Timing, peer: Peer<unknown>, outcome: SideOutcome): Row {
  const theirs = "timing" in outcome ? outcome.timing : undefined;
  if (theirs) job.checkAgreement(ours.answer, theirs.answer);
  const ratio = theirs ? speed(ours) / speed(theirs) : null;
  const fitsMemory = ours.peakMegabytes <= (job.memoryLimitMegabytes ?? Number.POSITIVE_INFINITY);
  return {
    id: job.id,
    job: `${job.title}, against ${peer.name}`,
    ratio,
    target: peer.target,
    meetsTarget: ratio !== null && ratio >= peer.target && fitsMemory,
    seconds: ours.seconds,
    // Scaled to the work that we did, so that the two times can be read side by side.
    peerSeconds: ratio === null ? null : ours.seconds * ratio,
    peakMegabytes: ours.peakMegabytes,
    peerPeakMegabytes: theirs?.peakMegabytes ?? null,
    memoryLimitMegabytes: job.memoryLimitMegabytes ?? null,
    missing: "missing" in outcome ? outcome.missing : null,
  };
}

const digits = (value: number | null) => (value === null ? "-" : String(Number(value.toPrecision(3))));

export const TABLE_HEADER =
  "| Job | Ours (s) | Peer (s) | Ratio | Target | Met | Our peak (MB) | Peer's peak (MB) |\n" +
  "| --- | ---: | ---: | ---: | ---: | --- | ---: | ---: |";

export function tableLine(row: Row): string {
  const met = row.missing ? "peer missing" : row.meetsTarget ? "yes" : "no";
  const times = [row.seconds, row.peerSeconds, row.ratio, row.target].map(digits);
  return `| ${[row.job, ...times, met, digits(row.peakMegabytes), digits(row.peerPeakMegabytes)].join(" | ")} |`;
}
