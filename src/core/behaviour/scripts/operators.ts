import type { GuestName } from '../sandbox/sandbox.ts';
import { FAINT, fresh, isText, type Use } from './use.ts';

const ARITHMETIC = ['-', '*', '/', '**'];
const WHOLE_ARITHMETIC = ['%', '//', '<<', '>>', '>>>', '&', '|', '^'];

function add(left: Use, right: Use, language: GuestName): Use {
  const sides = [left, right];
  // Of JavaScript's sequences, only strings can be added.
  if (language === 'javascript')
    for (const side of sides) if (side.has('sequence')) side.note('string').item.note('string');
  if (!sides.some(isText)) return left.join(right).note('addable', FAINT);
  for (const side of sides) side.note('string', language === 'python' ? 1 : FAINT);
  return fresh('word');
}

function calculate(operator: string, left: Use, right: Use, rightText: string): Use {
  const repeated = [left, right].find((side) => isText(side) || side.has('list') || side.has('set'));
  if (repeated) {
    if (operator === '*') (repeated === left ? right : left).note('integer');
    return repeated;
  }
  for (const side of [left, right]) side.note('number');
  if (operator === '%' && rightText === '1') left.note('float');
  else if (WHOLE_ARITHMETIC.includes(operator)) left.note('integer', FAINT);
  return fresh('number');
}

/** Notes what a binary operator says of its operands, and gives the use of its result. */
export function operate(operator: string, left: Use, right: Use, rightText: string, language: GuestName): Use {
  if (operator === '+') return add(left, right, language);
  if (ARITHMETIC.includes(operator) || WHOLE_ARITHMETIC.includes(operator))
    return calculate(operator, left, right, rightText);
  if (/^(\?\?|\|\||or)$/.test(operator) && (operator === '??' || /^[\d"'[{]/.test(rightText))) {
    // The right side is what stands in for a missing value.
    left.note('optional').learnFrom(right);
    return left;
  }
  if (/^(&&|\|\||and|or)$/.test(operator)) {
    for (const side of [left, right]) side.note('boolean', FAINT);
  } else if (operator === 'in' || operator === 'not in') {
    if (isText(right)) left.note('string');
    else if (language === 'javascript' || right.has('map')) right.note('map').joinKey(left);
    else right.note('sequence').item.join(left);
  } else if (/^(is|is not|[=!]==?)$/.test(operator) && /^(None|null|undefined)$/.test(rightText)) {
    if (rightText !== 'undefined') left.note('null');
  } else if (/^([<>]=?|[=!]==?)$/.test(operator)) {
    left.join(right);
  }
  return fresh();
}
