import { kindOf, ROLES, type Role, type Roles } from '../options.ts';
import { isLabel, keyword, looksLikeCode } from './cells.ts';
import type { Table } from './table.ts';

const CODE = '(?:source)?(?:code|func|function|method|snippet|source|src|program|solution|content|text|body|fragment)';
const ID = '(?:func|function|method|fragment|code|file|submission)?(?:id|idx|index|name|path)?';
const side = (stem: string, which: string) => new RegExp(`^(?:${stem}(?:${which})(?:id)?|(?:${which})${stem})$`);
const FIRST = '1|a|one|left|first|x';
const SECOND = '2|b|two|right|second|y';

/** What people call each role's column, as keywords. */
const NAMES: Record<Role, RegExp> = {
  code: new RegExp(`^${CODE}$`),
  id: /^(?:func|function|method|fragment|submission|pair)?(?:id|idx|index)$/,
  group: /^(?:group|problem|task|cluster|functionality|question)(?:id|name)?$/,
  explanation: /^explanation$/,
  codeA: side(CODE, FIRST),
  codeB: side(CODE, SECOND),
  a: side(ID, FIRST),
  b: side(ID, SECOND),
  label: /^(?:label|(?:is)?clone|(?:is)?similar|(?:is)?equivalent|target|truth|groundtruth|class)$/,
  type: /^(?:clone)?type$/,
  split: /^(?:split|subset|partition)$/,
  language: /^(?:programming)?lang(?:uage)?$/,
  languageA: side('lang(?:uage)?', FIRST),
  languageB: side('lang(?:uage)?', SECOND),
};

/** Bare digits and scraps of code would fit the pattern of a pair's sides, and are data. */
const plays = (name: string, role: Role) =>
  name.length < 40 && /\D/.test(name) && !/[;{}=*+]/.test(name) && NAMES[role].test(keyword(name));

/** How many of the cells could head a column. */
export const namedRoleCount = (cells: readonly string[]) =>
  cells.filter((cell) => ROLES.some((role) => plays(cell, role))).length;

/** By the columns' names where their content agrees, and by content alone where the names say nothing. */
export function guessRoles({ columns, sample }: Table): Roles {
  const roles: Roles = {};
  const all = columns.map((_, column) => column);
  const free = () => all.filter((column) => !Object.values(roles).includes(column));
  const values = (column: number) => sample.map((cells) => cells[column] ?? '').filter((cell) => cell.trim() !== '');
  const mostly = (column: number, test: (cell: string) => boolean) =>
    values(column).filter(test).length * 2 > values(column).length;
  const holdsCode = (column: number) => mostly(column, looksLikeCode);
  const holdsLabels = (column: number) => mostly(column, isLabel);
  const named = (role: Role, among = free()) =>
    among.find((column) => keyword(columns[column]) === role) ?? among.find((column) => plays(columns[column], role));
  const assign = (role: Role, column = named(role)) => {
    if (column !== undefined) roles[role] = column;
  };

  assign('explanation');
  const code = free().filter(holdsCode);
  const sides = [named('codeA', code) ?? named('a', code), named('codeB', code) ?? named('b', code)];
  // Where one side is empty, its rows are reported as lacking code.
  if (sides.some((side) => side !== undefined))
    [sides[0], sides[1]] = [sides[0] ?? named('codeA'), sides[1] ?? named('codeB')];
  const isNative =
    named('id') !== undefined && named('code') !== undefined && keyword(columns[named('code') ?? 0]) === 'code';
  const single = isNative ? named('code') : named('code', code);
  const namedLabel = named('label', free().filter(holdsLabels));
  if (!sides.includes(undefined)) [roles.codeA, roles.codeB] = sides;
  else if (code.length === 2 && (namedLabel ?? named('label', code)) !== undefined) [roles.codeA, roles.codeB] = code;
  else if (single !== undefined) roles.code = single;
  else if (named('a') === undefined || named('b') === undefined) {
    if (code.length === 1) roles.code = code[0];
    if (code.length > 1) [roles.codeA, roles.codeB] = code;
  }

  if (kindOf(roles) === 'fragments') {
    for (const role of ['id', 'language', 'group'] as const) assign(role);
    // POJ-104 calls the problem a label.
    if (roles.group === undefined) assign('group', named('label'));
    return roles;
  }
  delete roles.explanation;
  if (named('a') !== undefined && named('b') !== undefined) for (const role of ['a', 'b'] as const) assign(role);
  // A target that holds no labels is the other end of a source.
  const mayBeLabel = (column: number) => keyword(columns[column]) !== 'target' || holdsLabels(column);
  const label = named('label', free().filter(mayBeLabel));
  if (label !== undefined) roles.label = label;
  for (const role of ['type', 'split'] as const) assign(role);
  if (roles.codeA !== undefined) for (const role of ['id', 'language', 'languageA', 'languageB'] as const) assign(role);
  // The rows' own numbers, such as the nameless index that pandas writes, are neither ids nor labels.
  const isIndex = (column: number) =>
    column === 0 && (columns[0] === '' ? columns.some(Boolean) : plays(columns[0], 'id'));
  if (!kindOf(roles) && free().length >= 2) {
    const likely = free().filter((column) => values(column).length > 0 && !isIndex(column));
    [roles.a, roles.b] = likely.length >= 2 ? likely : free();
  }
  // The native form allows further columns, which are not labels.
  if (roles.label === undefined && keyword(columns[roles.a ?? -1] ?? '') !== 'a')
    assign(
      'label',
      free().findLast((column) => holdsLabels(column) && !isIndex(column)),
    );
  return roles;
}

/** For a table of fragments that names no id: the first column in which no value repeats. */
export function keyColumn({ columns, sample }: Table, roles: Roles): number | undefined {
  const isKey = (column: number) => new Set(['', ...sample.map((cells) => cells[column])]).size > sample.length;
  return [...columns.keys()].find((column) => !Object.values(roles).includes(column) && isKey(column));
}

/** The native form and CodeXGLUE's need no confirming. */
export function isKnownForm(roles: Roles, columns: readonly string[]): boolean {
  const names = Object.entries(roles).map(([role, column]) => [role, keyword(columns[column])]);
  if (kindOf(roles) === 'pair-list' && columns.length === 3 && columns.join('') === '') return 'label' in roles;
  return names.every(([role, name]) => name === role || ['id idx', 'code func'].includes(`${role} ${name}`));
}
