import type { Node } from 'web-tree-sitter';
import { pick } from '../random.ts';
import {
  BLOCKS,
  type Change,
  indentAt,
  inserting,
  lineStart,
  nameGiver,
  opensLine,
  partsOf,
  quoted,
  replacing,
  type Source,
} from './source.ts';

const statementsOf = ({ root }: Source) => root.descendantsOfType(BLOCKS).flatMap(partsOf);

/** A docstring, "use strict" and a call of `super` only count in first place. */
const mustLead = (statement: Node) =>
  statement.type === 'explicit_constructor_invocation' ||
  (statement.type === 'expression_statement' && /string$/.test(statement.child(0)?.type ?? ''));

const lineBefore = ({ text }: Source, { startIndex }: Node, line: string) =>
  inserting(startIndex, `${line}\n${indentAt(text, startIndex)}`);

const REMARKS: readonly (readonly [RegExp, string])[] = [
  [/for_|while_|do_/, 'One at a time.'],
  [/^if_|^switch_/, 'Not every case is the same.'],
  [/^return_/, 'Hand back the answer.'],
  [/declaration/, 'We need this below.'],
  [/./, 'Keep track of where we are.'],
];

export function addComment(source: Source): Change {
  const mark = source.language === 'python' ? '#' : '//';
  const bare = statementsOf(source).filter(
    (statement) => opensLine(source, statement) && !source.text.slice(0, statement.startIndex).trimEnd().endsWith('.'),
  );
  if (bare.length === 0) {
    const edit = inserting(source.text.trimEnd().length, `\n${mark} Copied from an older project.`);
    return { edits: [edit], summary: 'Added a comment at the end.' };
  }
  const statement = pick(bare, source.random);
  const remark = REMARKS.find(([type]) => type.test(statement.type))?.[1];
  return {
    edits: [lineBefore(source, statement, `${mark} ${remark}`)],
    summary: `Added a comment above ${quoted(statement.text)}.`,
  };
}

const SPARE_VARIABLES = [
  { name: 'attempts', type: 'int', value: '0' },
  { name: 'label', type: 'String', value: '"draft"' },
  { name: 'timeout', type: 'int', value: '60 * 1000' },
  { name: 'ratio', type: 'double', value: '0.5' },
];

/** Declares a variable that nothing reads. */
export function insertStatement(source: Source): Change | undefined {
  const places = statementsOf(source).filter((statement) => !mustLead(statement));
  if (places.length === 0) return undefined;
  const place = pick(places, source.random);
  const { name, type, value } = pick(SPARE_VARIABLES, source.random);
  const assignment = `${nameGiver(source)(name)} = ${value}`;
  const statement = { java: `${type} ${assignment};`, javascript: `let ${assignment};`, python: assignment }[
    source.language
  ];
  const inLine = source.language === 'python' ? `${statement}; ` : `${statement} `;
  return {
    edits: [opensLine(source, place) ? lineBefore(source, place, statement) : inserting(place.startIndex, inLine)],
    summary: `Inserted ${quoted(statement)}, which nothing reads.`,
  };
}

/** Python declares a name by assigning to it. */
const declares = (statement: Node) =>
  statement.child(0)?.type === 'assignment' && statement.parent?.parent?.type === 'function_definition';

/** Declarations and returns stay, as the rest would not compile without them. */
export function deleteStatement(source: Source): Change | undefined {
  const { text, language } = source;
  const statements = statementsOf(source).filter((statement) =>
    statement.type === 'if_statement'
      ? !statement.childForFieldName('alternative')
      : statement.type === 'expression_statement' && !mustLead(statement) && !declares(statement),
  );
  if (statements.length === 0) return undefined;
  const statement = pick(statements, source.random);
  const lineEnd = /^[ \t]*\n/.exec(text.slice(statement.endIndex));
  const isLast = language === 'python' && partsOf(statement.parent as Node).length === 1;
  const edit =
    lineEnd && opensLine(source, statement) && !isLast
      ? { start: lineStart(text, statement.startIndex), end: statement.endIndex + lineEnd[0].length, insert: '' }
      : replacing(statement, language === 'python' ? 'pass' : '');
  return { edits: [edit], summary: `Deleted ${quoted(statement.text)}.` };
}
