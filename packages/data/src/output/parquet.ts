import { batchesOf, checkColumns, type Table, type TableColumn, type Value } from "./table.js";

/** The size of a row group, which bounds the memory in use. */
const BATCH_CELLS = 250_000;
const PARQUET_TYPES = { number: "DOUBLE", integer: "INT64", text: "STRING", boolean: "BOOLEAN" } as const;

/** Enough values to tell a column of categories from one of dates or names. */
const SAMPLE = 1000;

function toStored(kind: TableColumn["kind"], values: Value[]): unknown[] {
  if (kind === "integer") return values.map((value) => (value === null ? null : BigInt(value)));
  if (kind !== "text" || new Set(values.slice(0, SAMPLE)).size < SAMPLE / 2) return values;
  // The writer would give each distinct text a block of memory of its own, whereas small buffers share one.
  return values.map((value) => (value === null ? null : Buffer.from(String(value))));
}

/** Streams a table as Snappy-compressed Parquet, with every value exactly as given and missing ones as nulls. */
export async function* toParquet(table: Table): AsyncIterable<Uint8Array> {
  checkColumns(table.columns);
  const { ByteWriter, ParquetWriter, schemaFromColumnData } = await import("hyparquet-writer");
  const toColumns = (rows: readonly Value[][]) =>
    table.columns.map(({ name, kind }, index) => ({
      name,
      type: PARQUET_TYPES[kind],
      data: toStored(
        kind,
        rows.map((row) => row[index]),
      ),
    }));
  const writer = new ByteWriter();
  const parquet = new ParquetWriter({ writer, schema: schemaFromColumnData({ columnData: toColumns([]) }) });
  // The writer counts its place in the file apart from its place in the buffer, so the buffer can be emptied.
  const drain = () => {
    const bytes = new Uint8Array(writer.buffer.slice(0, writer.index));
    writer.index = 0;
    return bytes;
  };
  for await (const batch of batchesOf(table, BATCH_CELLS)) {
    await parquet.write({ columnData: toColumns(batch), rowGroupSize: batch.length });
    yield drain();
  }
  await parquet.finish();
  yield drain();
}
