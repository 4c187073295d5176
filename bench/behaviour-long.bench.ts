// The behaviour detector's accuracy: against the real JVM, on femp's test split, and on humaneval-bugs.
// Calls and witnesses that disagree with the JVM are listed on the error stream.
import { hasJdk } from '../tests/support/jvm/oracle.ts';
import { hasSharedData } from '../tests/support/shared-data.ts';
import { fempAgainstJvm, libraryAgainstJvm } from './behaviour/against-jvm.ts';
import { accuracyRows, examined, witnessRows } from './behaviour/femp.ts';
import { humanEvalResults, humanEvalRows } from './behaviour/humaneval.ts';

export default async function measure() {
  if (!hasJdk || !hasSharedData) return [];
  const test = await examined('test', true);
  const rows = [
    ...(await libraryAgainstJvm()),
    ...(await fempAgainstJvm()),
    ...(await witnessRows(test)),
    ...accuracyRows(await examined('train', false), test),
  ];
  for (const language of ['java', 'python', 'javascript'])
    rows.push(...humanEvalRows(language, await humanEvalResults(language)));
  return rows;
}
