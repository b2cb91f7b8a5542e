export type { DateCode } from "./cells/date-codes.js";
export type { DateOptions, DateOrder } from "./cells/date-column.js";
export type { DecimalMark } from "./cells/number.js";
export { type JsonFile, readJson } from "./files/read-json.js";
export { identifyFile, type Source } from "./files/source.js";
export type { FileOptions } from "./grid/open-grid.js";
export { READ_LIMITS } from "./limits.js";
export { toCsv } from "./output/csv.js";
export {
  checkOutputFolder,
  type FileContent,
  type OutputCheckOptions,
  type OutputOptions,
  writeOutputFolder,
} from "./output/folder.js";
export { toParquet } from "./output/parquet.js";
export type { Table, TableColumn } from "./output/table.js";
export { type PriceOptions, type Prices, readPrices } from "./prices/read-prices.js";
export { type ReturnsOptions, type ReturnsTable, readReturns } from "./tables/read-returns.js";
export { type DataTable, readTable, type TableOptions } from "./tables/read-table.js";
export type { ReturnUnit } from "./tables/return-column.js";
