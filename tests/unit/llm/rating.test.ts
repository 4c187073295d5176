import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readRating } from '../../../src/core/llm/rating.ts';

it.each([
  ['8', 8],
  ['0', 0],
  ['1', 1],
  ['1.', 1],
  ['10.', 10],
  ['**7**', 7],
  ['"7"', 7],
  ['7.5', 7.5],
  ['9/10', 9],
  ['10 out of 10', 10],
  ['Score: 3', 3],
  ['{"score": 6}', 6],
  ['8 Both add 2 to their argument.', 8],
  ['8 - both return the larger of 2 numbers', 8],
  ['On a scale from 0 to 10, I would rate them 4.', 4],
  ['Functional similarity (0-10): 9', 9],
  ['Function 1 returns 0 for null, and function 2 throws. The similarity is 6 out of 10.', 6],
])('reads %j as %d', (answer, rating) => expect(readRating(answer)).toBe(rating));

it.each([
  'They are alike.',
  '7 or 8',
  '7-8',
  '7–8/10',
  'Score: 7 to 8',
  '11',
  '-1',
  '85%',
  '0.9',
  'Similarity: 0.95',
  'The answer is 0 if the list is empty.',
  'Score: 10 when neither is null, else 5',
  '4/5',
  '4 out of 5',
  '8,5',
  '8/100',
  '0 to 10',
  '1. Function A adds the numbers. 2. Function B does too.',
  '2 functions are shown.',
  'Both return 0 for an empty list.',
  'Score: 3. On reflection, 9/10.',
  'It is not a 10/10.',
  'Function A: 1 Function B: 2',
])('finds no clear rating in %j', (answer) => expect(readRating(answer)).toBeUndefined());

it('never gives a rating outside 0 to 10, or one that the answer does not hold', () => {
  const word = fc.oneof(
    fc.constantFrom('score', ':', '/', 'out of', '10', '-', '.', ' ', 'or'),
    fc.nat(99).map(String),
  );
  const holds = (words) => {
    const answer = words.join('');
    const rating = readRating(answer);
    return rating === undefined || (rating >= 0 && rating <= 10 && answer.includes(`${Math.floor(rating)}`));
  };
  fc.assert(fc.property(fc.array(word), holds), { seed: 1, numRuns: 2000 });
});
