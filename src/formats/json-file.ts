import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import { type Fault, type FieldPath, fieldName, type Validated } from '../engine/scenario/faults';
import { BadFileError, type FileFault } from './bad-file';
import { encodingOf } from './text';

export type FileContent = string | Uint8Array;

const SYNTAX_CAUSES: Record<string, string> = {
  InvalidSymbol: 'this is not JSON; names and text need "double quotes"',
  InvalidNumberFormat: 'this number is malformed',
  PropertyNameExpected: 'expected a field name in "double quotes"',
  ValueExpected: 'expected a value',
  ColonExpected: 'expected a colon after the field name',
  CommaExpected: 'expected a comma before this',
  CloseBraceExpected: "expected a closing '}'",
  CloseBracketExpected: "expected a closing ']'",
  EndOfFileExpected: 'there is more after the end of the data',
  UnexpectedEndOfString: 'this text has no closing quote',
  UnexpectedEndOfComment: 'this comment is never closed',
  InvalidEscapeCharacter: 'a backslash in text must be written as \\\\',
  InvalidCharacter: 'this text holds a control character, such as a tab',
};

function faultAt(text: string, offset: number, cause: string, path: FieldPath = []): FileFault {
  const lines = text.slice(0, offset).split(/\r\n|\r|\n/);
  return { line: lines.length, column: lines[lines.length - 1].length + 1, field: fieldName(path), cause };
}

export function decodeText(content: FileContent, file: string): string {
  if (typeof content === 'string') return content.replace(/^\uFEFF/, '');
  const encoding = encodingOf(content);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(content);
  } catch {
    const text = new TextDecoder(encoding).decode(content);
    throw new BadFileError(file, [
      faultAt(text, text.indexOf('\uFFFD'), 'this is not UTF-8 text; save the file as UTF-8'),
    ]);
  }
}

function parse(text: string, file: string): Node {
  const reject = (offset: number, cause: string) => new BadFileError(file, [faultAt(text, offset, cause)]);
  const conflict = text.search(/^<{7}( |$)/m);
  if (conflict >= 0) throw reject(conflict, 'this is a merge conflict; resolve it first');
  if (text.trim() === '') throw reject(0, 'the file is empty');

  const errors: ParseError[] = [];
  let root: Node | undefined;
  try {
    root = parseTree(text, errors, { allowTrailingComma: true });
  } catch (error) {
    if (error instanceof RangeError) throw reject(0, 'the data is nested too deeply');
    throw error;
  }
  // Later errors are mostly the parser's confusion after the first.
  const [first] = errors;
  if (!first) return root as Node;
  const token = text.slice(first.offset, first.offset + first.length);
  if (/^(NaN|Infinity)$/.test(token)) throw reject(first.offset, `${token} is not a number that can be used`);
  const code = printParseErrorCode(first.error);
  const cutOff =
    first.offset + first.length >= text.trimEnd().length &&
    /^(Close|Value|Colon|Comma|Property|Unexpected)/.test(code);
  throw reject(
    first.offset,
    cutOff ? 'the file ends too soon; it may have been cut off' : (SYNTAX_CAUSES[code] ?? 'this is not JSON'),
  );
}

/** A field given twice would otherwise lose one of its values in silence. */
function repeatedFields(node: Node, path: FieldPath, text: string, faults: FileFault[]) {
  const seen = new Set<string>();
  for (const [index, child] of (node.children ?? []).entries()) {
    const [name, value] = node.type === 'object' ? (child.children as Node[]) : [null, child];
    if (name && seen.has(name.value))
      faults.push(faultAt(text, name.offset, 'this field is given twice', [...path, name.value]));
    seen.add(name?.value);
    if (value.children) repeatedFields(value, [...path, name ? name.value : index], text, faults);
  }
}

function locate(text: string, root: Node, { path, cause }: Fault): FileFault {
  // A missing field is shown at the nearest thing that holds it.
  for (let depth = path.length; ; depth--) {
    const node = findNodeAtLocation(root, path.slice(0, depth));
    if (node) return faultAt(text, node.offset, cause, path);
  }
}

/** Reads JSON as people save it (any Unicode, comments, trailing commas), and places each fault in the text. */
export function readJsonFile<Data>(
  content: FileContent,
  file: string,
  check: (data: unknown) => Validated<Data>,
): Data {
  const text = decodeText(content, file);
  const root = parse(text, file);
  const repeats: FileFault[] = [];
  repeatedFields(root, [], text, repeats);
  if (repeats.length > 0) throw new BadFileError(file, repeats);

  // Through JSON once more, for plain objects and no −0.
  const raw = JSON.stringify(getNodeValue(root), (_, value) =>
    value === Infinity || value === -Infinity ? Math.sign(value) * Number.MAX_VALUE : value,
  );
  const { data, faults } = check(JSON.parse(raw));
  if (faults)
    throw new BadFileError(
      file,
      faults.slice(0, 200).map((fault) => locate(text, root, fault)),
    );
  return data;
}

/** A file of another kind, or from a later release, is told apart before its fields are looked at. */
export function headerFaults(data: unknown, format: string, version: number, kind: string): Fault[] | null {
  const header = (typeof data === 'object' && data !== null ? data : {}) as Record<string, unknown>;
  if (header.format !== format) {
    const found = typeof header.format === 'string' ? `, found "${header.format}"` : '';
    return [{ path: ['format'], cause: `this is not a ${kind}: expected "format": "${format}"${found}` }];
  }
  if (typeof header.version !== 'number' || header.version <= version) return null;
  const cause = `this ${kind} is version ${header.version}, and this Sandtable reads up to version ${version}; update Sandtable`;
  return [{ path: ['version'], cause }];
}

export const isRecord = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/**
 * A field or a list member on each line, so that files diff and merge well. `depths` names the records that are
 * spread over lines too, and how many levels down.
 */
export function formatByLine(data: object, depths: Record<string, number> = {}): string {
  function format(
    value: unknown,
    indent: string,
    depthOf: (name: string) => number | undefined,
    depth: number,
  ): string {
    const inner = `${indent}  `;
    const spread = (open: string, lines: string[], close: string) =>
      lines.length > 0 ? `${open}\n${inner}${lines.join(`,\n${inner}`)}\n${indent}${close}` : open + close;
    if (Array.isArray(value) && depth >= 0)
      return spread(
        '[',
        value.map((item) => JSON.stringify(item)),
        ']',
      );
    if (!isRecord(value) || depth <= 0) return JSON.stringify(value);
    const fields = Object.entries(value).map(
      ([name, field]) =>
        `${JSON.stringify(name)}: ${format(field, inner, () => undefined, depthOf(name) ?? depth - 1)}`,
    );
    return spread('{', fields, '}');
  }
  return `${format(data, '', (name) => depths[name], 1)}\n`;
}
