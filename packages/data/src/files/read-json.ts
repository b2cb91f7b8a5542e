import { describeValue } from "@outcry/numerics";
import type { JSONVisitor } from "jsonc-parser";
import { READ_LIMITS } from "../limits.js";
import { fileError, UNDECODED } from "../messages.js";
import { decodeText, readSource, type Source } from "./source.js";

/** The content of a JSON file, still to be checked against a schema. */
export interface JsonFile {
  readonly value: unknown;
  readonly source: Source;
}

const SYNTAX_FAULTS: Readonly<Record<string, string>> = {
  InvalidSymbol: "this is not JSON (names and text need straight double quotes, and numbers a decimal point)",
  InvalidCommentToken: "JSON has no comments",
  PropertyNameExpected: "a name in double quotes is expected (JSON allows no comma after the last entry)",
  ValueExpected: "a value is expected (JSON allows no comma after the last entry)",
  ColonExpected: "a colon is expected",
  CommaExpected: "a comma is expected",
  CloseBraceExpected: "a closing } is expected",
  CloseBracketExpected: "a closing ] is expected",
  EndOfFileExpected: "the file should end",
  UnexpectedEndOfString: "the text has no closing quote",
  InvalidEscapeCharacter: "a backslash in text must be doubled",
};

/**
 * Reads strict JSON, with or without a byte-order mark.
 * @throws InputError with the line and the cause for bad syntax, a key given twice, or input past `READ_LIMITS`.
 */
export async function readJson(file: string | URL): Promise<JsonFile> {
  const { content, source } = await readSource(file, READ_LIMITS.jsonBytes);
  const text = await decodeText(content);
  if (text.trim() === "") throw fileError(source.file, "the file is empty.");
  await checkJson(text, source.file);
  return { value: JSON.parse(text), source };
}

/** `JSON.parse` gives no line for some faults, and silently keeps the last of two equal keys. */
async function checkJson(text: string, file: string): Promise<void> {
  const { visit, printParseErrorCode } = await import("jsonc-parser");
  const keysByDepth: Set<string>[] = [];
  const open = (_offset: number, _length: number, line: number) => {
    if (keysByDepth.push(new Set()) <= READ_LIMITS.jsonDepth) return;
    throw fileError(file, `values are nested deeper than the limit of ${READ_LIMITS.jsonDepth} levels.`, line + 1);
  };
  const close = () => void keysByDepth.pop();
  const checkLiteral = (value: unknown, line: number) => {
    if (value === Infinity || value === -Infinity) throw fileError(file, "a number is too large.", line + 1);
    if (typeof value !== "string" || !value.includes(UNDECODED)) return;
    throw fileError(file, "the text is not UTF-8. Save the file as UTF-8.", line + 1);
  };
  const visitor: JSONVisitor = {
    onObjectBegin: open,
    onArrayBegin: open,
    onObjectEnd: close,
    onArrayEnd: close,
    onLiteralValue: (value, _offset, _length, line) => checkLiteral(value, line),
    onObjectProperty(key, _offset, _length, line) {
      checkLiteral(key, line);
      const keys = keysByDepth[keysByDepth.length - 1];
      if (keys.has(key)) throw fileError(file, `the key ${describeValue(key)} is given twice.`, line + 1);
      keys.add(key);
    },
    onError(code, offset, length, line, column) {
      const fault = SYNTAX_FAULTS[printParseErrorCode(code)] ?? "this is not valid JSON";
      const found = length === 0 ? "the end of the file" : describeValue(text.slice(offset, offset + length));
      throw fileError(file, `at column ${column + 1}, ${fault}; found ${found}.`, line + 1);
    },
  };
  visit(text, visitor, { disallowComments: true });
}
