import Papa from 'papaparse';

/** A spreadsheet would run a cell that starts like this, unless it is a plain number. */
const FORMULA = /^(?![+-]?\d+(?:\.\d+)?$)(?:\s*[=+\-@＝＋－＠]|[\t\r\n])/;

/** Rows as CSV that is safe to open in a spreadsheet: an apostrophe goes before text that looks like a formula. */
export function toCsv(rows: readonly (readonly (string | number | boolean | undefined)[])[]): string {
  return Papa.unparse(rows as unknown[][], { escapeFormulae: FORMULA, newline: '\n' });
}
