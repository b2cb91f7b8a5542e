import { READ_LIMITS, readJson, readReturns, readTable } from "@outcry/data";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fileOf, inputError } from "./scratch.js";

describe("readReturns", () => {
  const read = (text, options) => readReturns(fileOf(text), options);

  test.each([
    ["no dates", "a,b\n0.01,0.02\n-0.03,0\n0.0007,0.05"],
    ["percent signs", "a;b\n1%;2 %\n-3,0%;0\n0,07%;5%"],
    ["a pandas index", ",a,b\n5,0.01,0.02\n6,-0.03,0\n9,0.0007,0.05"],
    ["R's write.csv", '"","a","b"\n"1",0.01,0.02\n"2",-0.03,0\n"3",7e-04,0.05'],
    ["R's write.table", '"a" "b"\n"1" 0.01 0.02\n"2" -0.03 0\n"3" 7e-04 0.05'],
    ["a counter", "t,a,b\n1,0.01,0.02\n2,-0.03,0\n3,0.0007,0.05"],
    ["months, newest first", ",a,b\n202403,0.0007,0.05\n202402,(0.03),0\n202401,0.01,0.02"],
    ["intraday rows", "Date,a,b\n2024-01-02 11:00,0.0007,0.05\n2024-01-02 10:00,-0.03,0\n2024-01-02 09:00,0.01,0.02"],
  ])("reads %s", async (_, text) => {
    const returns = [
      [0.01, -0.03, 0.0007],
      [0.02, 0, 0.05],
    ];
    expect(await read(text)).toMatchObject({ names: ["a", "b"], returns, skipped: 0, dropped: 0 });
  });

  test("a column of remarks is left out and named", async () => {
    expect(await read("a,note\n0.1,checked\n-0.1,")).toMatchObject({ names: ["a"], ignoredColumns: ["note"] });
  });

  test("a lone column may have decimal commas", async () => {
    expect((await read("a\n0,01\n-0,02")).returns).toEqual([[0.01, -0.02]]);
  });

  const late = "Date,a,b\n2024-01-01,,\n2024-01-02,0.01,\n2024-01-03,0.02,0.03";
  test.each([
    [late, /line 3.*"b".*--common-sample/, { commonSample: true }, { dates: ["2024-01-03"], dropped: 1, skipped: 1 }],
    ["a,b\n101,0.01\n102,0.02", /"a" looks like prices/, { columns: ["b"] }, { returns: [[0.01, 0.02]], dates: null }],
    ["a\n1.5\n-2.5", /--unit/, { unit: "percent" }, { returns: [[0.015, -0.025]] }],
    ["a (%)\n0.1\n-0.2", /--unit/, { unit: "fraction" }, { returns: [[0.1, -0.2]] }],
    ["a\n1%\n0.02", /line 3.*percent sign/, { unit: "fraction" }, { returns: [[0.01, 0.02]] }],
    ["Date,a\n01/02/2024,0.1", /--date-order/, { dateOrder: "dmy" }, { dates: ["2024-02-01"] }],
  ])("stops until an option settles it: %#", async (text, message, options, expected) => {
    await expect(read(text)).rejects.toMatchObject(inputError(message));
    expect(await read(text, options)).toMatchObject(expected);
  });

  test.each([
    ["0.1,0.2\n0.1,0.3", /no header/],
    ["a,a\n0.1,0.2", /two columns are called "a"/],
    ["a,b\n0.1,0.2\n0.1,oops\n0.1,0.1", /line 3: "oops"/],
    ["Date,a\n2024-01-02,0.1\n2024-01-02,0.2", /line 3.*other returns on line 2/],
    ["a,b\n0.1,\n,0.2", /no row in which every/],
  ])("refuses %j", async (text, message) => {
    await expect(read(text)).rejects.toMatchObject(inputError(message));
  });
});

describe("readTable", () => {
  const read = (text, options) => readTable(fileOf(text), options);

  test("a closing total is reported, and a first row of recurring words is kept", async () => {
    const { rows, ignoredLines } = await read("k,a,b\nx,more,more\nx,2,2\ny,2,4\ny,4,4\nz,more,more\nTotal,8,10");
    expect([rows.length, ignoredLines]).toEqual([5, [7]]);
  });

  test("numbers equal the platform's own reading of them", async () => {
    const written = fc
      .tuple(fc.double({ min: -1e9, max: 1e9, noNaN: true }), fc.nat(14))
      .map(([x, digits]) => x.toFixed(digits));
    const cells = await fc.sample(written, { seed: 1, numRuns: 5000 });
    expect((await read(`a\n${cells.join("\n")}`)).rows.flat()).toEqual(cells.map(Number));
  });

  test("a table past the limit of cells is refused", async () => {
    const width = 5000;
    const header = Array.from({ length: width }, (_, index) => `v${index}`);
    const text = `${header}${"\n1".repeat(READ_LIMITS.cells / width + 1)}`;
    await expect(read(text)).rejects.toMatchObject(inputError(/past the limit/));
  });

  test("decides each column as a whole", async () => {
    const table = await read('x;doors;zip;pet\n1,5;2;01;None\nNA;4;1;"a;\nb"\n-;more;2;?\n2;2');
    expect(table.kinds).toEqual(["number", "text", "text", "text"]);
    expect(table.rows).toEqual([
      [1.5, "2", "01", "None"],
      [null, "4", "1", "a;\nb"],
      [null, "more", "2", null],
      [2, "2", null, null],
    ]);
  });

  test.each([
    ["titles and notes", "A survey\n\na,b\n1,x\n2,y\n3,z\n\nSource: us"],
    ["comments", "# made by hand, twice\na,b\n1,x\n# more\n2,y\n3,z"],
    ["empty units and a total", "a,b\n-,\n1,x\n2,y\n3,z\nTotal,6"],
    ["row labels", ",a,b\nr1,1,x\nr2,2,y\nr3,3,z"],
    ["a spacer column", "a,,b,\n1,,x,\n2,,y,\n3,,z,"],
    ["spaces", "a b\n1 x\n2 y\n3 z"],
  ])("sees past %s", async (_, text) => {
    expect(await read(text)).toMatchObject({
      names: ["a", "b"],
      rows: [
        [1, "x"],
        [2, "y"],
        [3, "z"],
      ],
    });
  });

  test.each([
    [
      "0,1\n1,1\n1,0",
      /--no-header/,
      { header: false },
      {
        names: ["column1", "column2"],
        rows: [
          [0, 1],
          [1, 1],
          [1, 0],
        ],
      },
    ],
    [
      "0,1,2\n1,1,0\n2,0,1",
      /--no-header/,
      { header: false },
      {
        rows: [
          [0, 1, 2],
          [1, 1, 0],
          [2, 0, 1],
        ],
      },
    ],
    ["y,n\nn,n\ny,y", /--no-header/, { header: false }, { kinds: ["text", "text"] }],
    ["2020,2021\n1,2", /--header/, { header: true }, { names: ["2020", "2021"], rows: [[1, 2]] }],
    ["a\n1.5\n2.5\n3.x", /line 4.*--text-columns/, { textColumns: ["a"] }, { rows: [["1.5"], ["2.5"], ["3.x"]] }],
    ["a,a,b\n1,2,3", /two columns/, { columns: ["b"] }, { rows: [[3]] }],
    [Buffer.from("a\nZürich", "latin1"), /line 2.*--encoding/, { encoding: "latin1" }, { rows: [["Zürich"]] }],
  ])("stops until an option settles it: %#", async (text, message, options, expected) => {
    await expect(read(text)).rejects.toMatchObject(inputError(message));
    expect(await read(text, options)).toMatchObject(expected);
  });
});

describe("readJson", () => {
  test("reads past a byte-order mark", async () => {
    expect((await readJson(fileOf('\uFEFF{"a": [{"a": 1}, {"a": 2}]}'))).value).toEqual({ a: [{ a: 1 }, { a: 2 }] });
  });

  test.each([
    ['{\n"a": 1,\n}', /line 3.*no comma after the last/],
    ['{\n"a": 1\n"b": 2}', /line 3.*comma is expected/],
    ["{\n// why\n}", /line 2.*no comments/],
    ["{'a': 1}", /double quotes/],
    ['{"a": 1,\n"a": 2}', /line 2.*"a" is given twice/],
    ['{"a": 1e999}', /too large/],
    ['{"a": [1', /end of the file/],
    ["[".repeat(100_000), new RegExp(`limit of ${READ_LIMITS.jsonDepth} levels`)],
    [" ", /empty/],
  ])("explains a fault: %#", async (text, message) => {
    await expect(readJson(fileOf(text))).rejects.toMatchObject(inputError(message));
  });
});

describe("cells far below the first rows", () => {
  const long = (first, last) => fileOf(`a;b\n${`${first};1\n`.repeat(300)}${last};1`);

  test("a code among decimals makes the column text, spelt as written", async () => {
    const { kinds, rows } = await readTable(long("250.00", "038"));
    expect([kinds[0], rows[0][0], rows[300][0]]).toEqual(["text", "250.00", "038"]);
  });

  test("keep to the decimal mark of the first", async () => {
    expect((await readTable(long("0,5", "1.234"))).rows[300][0]).toBe(1234);
    await expect(readTable(long("0.5", "1,5"))).rejects.toMatchObject(inputError(/line 302.*whole column/));
  });

  test("a stray word among whole numbers written with decimals is an error", async () => {
    await expect(readTable(long("1.0", "two"))).rejects.toMatchObject(inputError(/line 302: "two"/));
  });
});
