import { basename } from "node:path";
import { saveModel, type TreeEdge, toBif, toDot } from "@outcry/chow-liu";
import { type Figure, formatNumber, type Table } from "@outcry/report";
import type { Details, Presentation } from "../../program/command.js";
import { chart, figure, oneTo } from "../shared/charts.js";
import { rowsByIndex, tidyTable } from "../shared/tidy.js";
import { counted, cutNote, grouped, ignoredNote, listed, MOST_ROWS } from "../shared/wording.js";
import { treeFigure } from "./tree-figure.js";
import type { Analysis } from "./work.js";

const MOST_BARS = 50;

function readingNote({ table, json }: Analysis): string {
  const kind = json.kind === "gaussian" ? "Gaussian" : "discrete";
  return (
    `Read ${counted(json.rows, "row")} of ${counted(table.names.length, `${kind} variable`)} from ` +
    `${table.source.file}: ${listed(table.names)}. Missing cells: ${grouped(json.missingCells)}.` +
    ignoredNote(table.ignoredLines)
  );
}

function testNote({ table, mean, impossibleRows }: NonNullable<Analysis["test"]>): string {
  const impossible = ` The tree rules out ${counted(impossibleRows, "row")}; --smoothing above 0 rules out none.`;
  return (
    `The mean log-likelihood of the ${counted(table.rows.length, "row")} in ${table.source.file} is ` +
    `${formatNumber(mean, 7)} nats.${impossibleRows > 0 ? impossible : ""}${ignoredNote(table.ignoredLines)}`
  );
}

function edgeTable(strongest: readonly TreeEdge[]): Table {
  const shown = strongest.slice(0, MOST_ROWS.summary);
  return {
    kind: "table",
    title: "Edges, strongest first",
    caption: `An edge's direction follows from the root, and says nothing of cause. ${cutNote(shown.length, strongest.length, "edges.csv")}`,
    columns: ["From", "To", "Mutual information (nats)"],
    rows: shown.map(({ from, to, mutualInformation }) => [from, to, mutualInformation]),
  };
}

function strengthFigure(strongest: readonly TreeEdge[]): Figure {
  const y = strongest.map(({ mutualInformation }) => mutualInformation);
  const layer = { kind: y.length > MOST_BARS ? "line" : "bars", x: oneTo(y.length), y } as const;
  const panel = chart({ label: "Edge, by rank" }, { label: "Mutual information (nats)" }, [layer], { height: 250 });
  const caption = "A tree joins even independent variables, by edges near zero; --penalty bic leaves those out.";
  return figure("The strength of the edges", caption, [panel]);
}

function details({ table, tree, test }: Analysis, strongest: readonly TreeEdge[]): Details {
  const blocks = strongest.length > 0 ? [treeFigure(table.names, strongest), strengthFigure(strongest)] : [];
  const scores = test && rowsByIndex(test.perRow.length, (row) => ({ row: row + 1, logLikelihood: test.perRow[row] }));
  return {
    sections: [{ title: "Structure", blocks }],
    tables: {
      edges: tidyTable({ from: "text", to: "text", mutualInformation: "number" }, tree.edges),
      ...(scores && { "test-rows": tidyTable({ row: "integer", logLikelihood: "number" }, scores) }),
    },
    files: {
      "tree.json": saveModel(tree),
      "tree.dot": toDot(tree),
      ...(tree.kind === "discrete" && { "tree.bif": toBif(tree) }),
    },
  };
}

export function present(analysis: Analysis): Presentation {
  const { table, test, json } = analysis;
  const strongest = json.edges.toSorted((a, b) => b.mutualInformation - a.mutualInformation);
  const total = `The tree has ${counted(strongest.length, "edge")}, with ${formatNumber(json.totalMutualInformation)} nats of mutual information in all.`;
  return {
    title: `Chow-Liu tree of ${basename(table.source.file)}`,
    summary: [
      readingNote(analysis),
      ...json.warnings,
      test ? `${total} ${testNote(test)}` : total,
      ...(strongest.length > 0 ? [edgeTable(strongest)] : []),
    ],
    details: () => details(analysis, strongest),
  };
}
