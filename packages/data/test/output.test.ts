import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buffer, text } from "node:stream/consumers";
import { checkOutputFolder, toCsv, toParquet, writeOutputFolder } from "@outcry/data";
import * as fc from "fast-check";
import { parquetReadObjects } from "hyparquet";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { fileOf, freshPath, inputError } from "./scratch.js";

const columns = Object.entries({ x: "number", n: "integer", s: "text", b: "boolean" }).map(([name, kind]) => ({
  name,
  kind,
}));
const readParquet = async (table) =>
  parquetReadObjects({ file: new Uint8Array(await buffer(toParquet(table))).buffer });

describe("tables", () => {
  test("CSV keeps formulas as text and leaves missing values empty", async () => {
    const rows = [{ x: -1.5, n: 2, s: '=A1,"x"', b: true }, { x: Number.NaN, n: null, s: "a;=1" }, { x: -Infinity }];
    expect(await text(toCsv({ columns, rows }))).toBe(`x,n,s,b\n-1.5,2,"'=A1,""x""",TRUE\n,,"a;=1",\n-Inf,,,\n`);
    expect(await text(toCsv({ columns: [{ name: "@x", kind: "number" }], rows: [{}] }))).toBe("'@x\nNA\n");
  });

  test("numbers and text survive CSV", async () => {
    const row = fc.record({
      x: fc.double({ noNaN: true, noDefaultInfinity: true }),
      s: fc.string().map((s) => `a${s}\n`),
    });
    const property = fc.property(fc.array(row), async (rows) => {
      const { data } = Papa.parse(await text(toCsv({ columns, rows })), {
        header: true,
        skipEmptyLines: true,
        newline: "\n",
      });
      expect(data.map(({ x, s }) => [Number(x), s])).toEqual(rows.map(({ x, s }) => [x + 0, s]));
    });
    await fc.assert(property, { seed: 1 });
  });

  test("Parquet streams several row groups without reading ahead", async () => {
    let made = 0;
    async function* rows() {
      for (made = 0; made < 70_000; made++) yield { x: made / 7, n: made, s: made % 2 ? "=é" : null, b: true };
    }
    await toParquet({ columns, rows: rows() })[Symbol.asyncIterator]().next();
    expect(made).toBeLessThan(70_000);
    const read = await readParquet({ columns, rows: rows() });
    expect(read).toHaveLength(70_000);
    expect([read[0], read[69_999]]).toEqual([
      { x: 0, n: 0n, s: null, b: true },
      { x: 69_999 / 7, n: 69_999n, s: "=é", b: true },
    ]);
    expect(await readParquet({ columns, rows: [] })).toEqual([]);
  });

  test("a value of the wrong kind is refused", async () => {
    await expect(text(toCsv({ columns, rows: [{ n: 1.5 }] }))).rejects.toMatchObject(inputError(/"n".*1.5/));
  });
});

describe("output folders", () => {
  const contentOf = (...path) => readFileSync(join(...path), "utf8");
  async function* interruptedBy(action) {
    yield "half";
    action();
    yield "rest";
  }
  const fail = () => {
    throw new Error("broken");
  };

  test("results are replaced only on request, and other files never", async () => {
    const folder = freshPath();
    await checkOutputFolder(folder);
    expect(existsSync(folder)).toBe(false);
    await writeOutputFolder(folder, { "a.txt": "1", "figures/b.svg": "2" });
    await expect(checkOutputFolder(folder)).rejects.toMatchObject(inputError(/"a.txt".*--overwrite/));
    await checkOutputFolder(folder, { names: ["c.txt"] });
    await expect(writeOutputFolder(folder, { "c.txt": "", "a.txt": "3" })).rejects.toMatchObject(inputError(/"a.txt"/));
    await writeOutputFolder(folder, { "a.txt": "4" }, { overwrite: true });
    expect([contentOf(folder, "a.txt"), contentOf(folder, "figures/b.svg")]).toEqual(["4", "2"]);
    expect(readdirSync(folder)).toEqual(["a.txt", "figures"]);
  });

  test("a failure leaves earlier results as they were", async () => {
    const folder = freshPath();
    await writeOutputFolder(folder, { a: "old" });
    await expect(writeOutputFolder(folder, { a: "new", b: interruptedBy(fail) }, { overwrite: true })).rejects.toThrow(
      "broken",
    );
    expect([readdirSync(folder), contentOf(folder, "a")]).toEqual([["a"], "old"]);
  });

  test("an aborted run leaves not even its folders", async () => {
    const [top, controller] = [freshPath(), new AbortController()];
    const files = { a: interruptedBy(() => controller.abort()) };
    await expect(writeOutputFolder(join(top, "deep"), files, controller)).rejects.toMatchObject({ name: "AbortError" });
    expect(existsSync(top)).toBe(false);
  });

  test("a file that appears during the writing is kept", async () => {
    const folder = freshPath();
    const files = { a: interruptedBy(() => writeFileSync(join(folder, "a"), "theirs")) };
    await expect(writeOutputFolder(folder, files)).rejects.toMatchObject(inputError(/already holds/));
    expect(contentOf(folder, "a")).toBe("theirs");
  });

  test("paths that cannot work are refused", async () => {
    const folder = freshPath();
    mkdirSync(join(folder, "a"), { recursive: true });
    await expect(writeOutputFolder(folder, { a: "" }, { overwrite: true })).rejects.toMatchObject(
      inputError(/in the way/),
    );
    await expect(writeOutputFolder(folder, { "../b": "" })).rejects.toMatchObject(inputError(/inside the output/));
    await expect(checkOutputFolder(join(fileOf(""), "out"))).rejects.toMatchObject(inputError(/not a folder/));
  });
});

test("Parquet keeps text in which every row differs", async () => {
  const rows = Array.from({ length: 2000 }, (_, row) => ({ name: row === 7 ? null : `é${row}` }));
  const chunks = [];
  for await (const chunk of toParquet({ columns: [{ name: "name", kind: "text" }], rows })) chunks.push(chunk);
  expect(await parquetReadObjects({ file: new Uint8Array(Buffer.concat(chunks)).buffer })).toEqual(rows);
});
