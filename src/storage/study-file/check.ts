import { Label, type Pairs, Split } from '../../core/datasets/dataset.ts';
import { LIMITS } from '../../core/datasets/limits.ts';
import { HISTOGRAM_BINS, type ScoredPairs, type Survey } from '../../core/pairs/survey.ts';
import type { Head, Lists } from './format.ts';

function demand(holds: boolean, otherwise: string): asserts holds {
  if (!holds) throw new Error(otherwise);
}

function allWithin(values: ArrayLike<number>, lowest: number, highest: number): boolean {
  for (let at = 0; at < values.length; at++) if (!(values[at] >= lowest && values[at] <= highest)) return false;
  return true;
}

function checkPairs({ a, b }: Pairs, columns: readonly ArrayLike<number>[], size: number): void {
  demand(
    [b, ...columns].every(({ length }) => length === a.length),
    'the columns of a list of pairs differ in length',
  );
  demand(allWithin(a, 0, size - 1) && allWithin(b, 0, size - 1), 'a pair names a fragment that is not there');
}

function checkFragments({ files, fragments }: Lists): void {
  demand(new Set(files.map(({ path }) => path)).size === files.length, 'two files have one path');
  demand(new Set(fragments.map(({ id }) => id)).size === fragments.length, 'two fragments have one id');
  // Origins can name one text many times, so a small file could unfold into any amount of code.
  let characters = 0;
  for (const { code, origins } of fragments) {
    demand((code === undefined) !== (origins === undefined), 'a fragment needs either code or origins');
    for (const { file, start, end } of origins ?? []) {
      demand(start <= end && end <= files[file]?.text.length, 'a fragment lies outside its file');
      characters += end - start;
    }
  }
  demand(characters <= LIMITS.codeCharacters, 'its fragments hold more code than an import may');
}

function checkSurvey({ size, pairs, forest, histogram, foldedInto, abstaining }: Survey, fragmentCount: number): void {
  demand(size <= fragmentCount && foldedInto.length === size, 'a result is for another number of fragments');
  for (const list of [pairs, forest] satisfies ScoredPairs[]) {
    checkPairs(list, [list.score], size);
    demand(allWithin(list.score, -2, 2), 'a score is out of range');
  }
  demand(histogram.length === HISTOGRAM_BINS && allWithin(histogram, 0, size * size), 'a histogram is malformed');
  demand(
    allWithin(abstaining, 0, size - 1) && foldedInto.every((twin, index) => twin >= -1 && twin < index),
    'a result names a fragment that is not there',
  );
}

/** What a schema cannot say: that each index points at something. Throws a plain error with the first flaw. */
export function checkReferences({ pairs }: Head, lists: Lists): void {
  checkFragments(lists);
  const size = lists.fragments.length;
  if (pairs) {
    const { label, split, type, typeNames } = pairs;
    demand(label.length <= LIMITS.pairs, 'it lists more pairs than an import may');
    checkPairs(pairs, [label, split, type], size);
    demand(allWithin(label, Label.unknown, Label.clone), 'a label is out of range');
    demand(allWithin(split, Split.none, Split.test), 'a split is out of range');
    demand(allWithin(type, 0, typeNames.length - 1), 'a pair has a type that is not there');
  }
  for (const { a, b } of lists.marks) demand(a <= b, "a mark's two fragments are out of order");
  for (const scores of lists.outside) checkPairs(scores, [scores.score], scores.ids.length);
  for (const { value } of lists.results) if (!(value instanceof Float32Array)) checkSurvey(value, size);
  for (const [, { vector }] of lists.vectors) demand(allWithin(vector, -1.001, 1.001), 'a vector is out of range');
}
