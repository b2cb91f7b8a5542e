import { deepStrictEqual } from "node:assert";
import { learnTree, type Tree, type TreeKind } from "@outcry/chow-liu";
import { createRandom, type Random } from "@outcry/numerics";
import { timeScript } from "../external-peer.js";
import type { Job } from "../job.js";
import { timeBest } from "../timing.js";

interface TreeTask {
  readonly id: string;
  readonly title: string;
  readonly kind: TreeKind;
  readonly shape: readonly [rows: number, columns: number];
  /** A value, given the parent's and the strength of the link, from 0 to 1. */
  draw(parent: number, strength: number, random: Random): number;
  readonly targets: { readonly numpy: number; readonly bnlearn: number };
}

/** Plain arrays of numbers, as a CSV parser gives them, from a random tree with links from faint to strong. */
function* drawRows({ id, shape: [rowCount, width], draw }: TreeTask): Generator<number[]> {
  const random = createRandom(1, id);
  const links = Array.from({ length: width - 1 }, (_, index) => ({
    parent: random.int(index + 1),
    strength: random.uniform(0.05, 0.8),
  }));
  for (let index = 0; index < rowCount; index++) {
    const row = [draw(0, 0, random)];
    for (const { parent, strength } of links) row.push(draw(row[parent], strength, random));
    yield row;
  }
}

/** Each edge as one number, whichever way it points. */
function edgeCodes({ variables }: Tree): number[] {
  return variables
    .flatMap(({ parent }, child) =>
      parent === null ? [] : Math.min(parent, child) * variables.length + Math.max(parent, child),
    )
    .sort((a, b) => a - b);
}

/**
 * The same values in one buffer, as a reader of binary data gives them: bytes for categories, or else doubles.
 * The plain rows are never all held at once, since they would be most of the peak memory.
 */
function makeTypedRows(task: TreeTask) {
  const [rowCount, width] = task.shape;
  const values = new (task.kind === "discrete" ? Uint8Array : Float64Array)(rowCount * width);
  return Array.from(drawRows(task), (row, index) => {
    values.set(row, index * width);
    return values.subarray(index * width, (index + 1) * width);
  });
}

function timePeer(script: string, task: TreeTask, form: "dense" | "lists") {
  const { kind, shape } = task;
  const values = new (kind === "discrete" ? Int32Array : Float64Array)(shape[0] * shape[1]);
  for (const [index, row] of makeTypedRows(task).entries()) values.set(row, index * shape[1]);
  return timeScript<number[]>(script, { table: { values, shape } }, [kind, form]);
}

/** Our time includes checking the rows and fitting the parameters; the peers' covers neither. */
const timeOurs = ({ kind }: TreeTask, rows: readonly ArrayLike<number>[]) =>
  timeBest(() => learnTree(rows, { kind, smoothing: 0 }), edgeCodes);

const checkAgreement = (ours: number[], theirs: number[]) =>
  deepStrictEqual(ours, theirs, "The trees have different edges.");

/** First each side has the table in its own dense form. Then each has plain lists, and converts them on the clock. */
function jobsFor(task: TreeTask): Job<number[]>[] {
  const { id, title, targets } = task;
  return [
    {
      id,
      title: `${title}, typed arrays`,
      time: () => timeOurs(task, makeTypedRows(task)),
      peers: [
        { name: "numpy", target: targets.numpy, time: () => timePeer("tree_numpy.py", task, "dense") },
        { name: "bnlearn", target: targets.bnlearn, time: () => timePeer("tree_bnlearn.R", task, "dense") },
      ],
      checkAgreement,
    },
    {
      id: `${id}-lists`,
      title: `${title}, plain lists`,
      time: () => timeOurs(task, [...drawRows(task)]),
      peers: [
        { name: "numpy", target: Math.max(2, targets.numpy), time: () => timePeer("tree_numpy.py", task, "lists") },
      ],
      checkAgreement,
    },
  ];
}

const copyOrRedraw = (values: number) => (parent: number, strength: number, random: Random) =>
  random.float() < strength ? parent : random.int(values);

const tasks: TreeTask[] = [
  {
    id: "tree-binary",
    title: "Chow-Liu, binary 16,000 x 500",
    kind: "discrete",
    shape: [16_000, 500],
    draw: copyOrRedraw(2),
    targets: { numpy: 2, bnlearn: 2 },
  },
  {
    id: "tree-five-values",
    title: "Chow-Liu, five values, 100,000 x 100",
    kind: "discrete",
    shape: [100_000, 100],
    draw: copyOrRedraw(5),
    targets: { numpy: 3, bnlearn: 3 },
  },
  {
    id: "tree-gaussian",
    title: "Chow-Liu, Gaussian 10,000 x 1,000",
    kind: "gaussian",
    shape: [10_000, 1_000],
    draw: (parent, strength, random) => strength * parent + Math.sqrt(1 - strength * strength) * random.normal(),
    targets: { numpy: 0.5, bnlearn: 20 },
  },
];

export const treeJobs: Job[] = tasks.flatMap(jobsFor);
