import type { Dataset, Fragment, SourceFile } from '../core/datasets/dataset.ts';
import type { ImportOptions } from '../core/datasets/options.ts';
import type { ImportReport } from '../core/datasets/report.ts';

/** What an import gives a study. */
export interface StudyContent {
  readonly dataset: Dataset;
  readonly options: ImportOptions;
  readonly report: ImportReport;
}

/** A fragment cut from files is stored without its code, which its origins give back. */
type StoredFragment = Omit<Fragment, 'code'> & { readonly code?: string };

type Head = Omit<StudyContent, 'dataset'> & { readonly dataset: Omit<Dataset, 'files' | 'fragments'> };

export type ContentPart =
  | { readonly head: Head }
  | { readonly files: readonly SourceFile[] }
  | { readonly fragments: readonly StoredFragment[] };

/** Browsers limit the size of one stored value. */
const PART_CHARACTERS = 4_000_000;

function* inBatches<T>(items: readonly T[], weigh: (item: T) => number): Generator<T[]> {
  let batch: T[] = [];
  let weight = 0;
  for (const item of items) {
    batch.push(item);
    weight += weigh(item) + 200;
    if (weight < PART_CHARACTERS) continue;
    yield batch;
    batch = [];
    weight = 0;
  }
  if (batch.length > 0) yield batch;
}

export function* toParts({ dataset: { files, fragments, ...dataset }, ...rest }: StudyContent): Generator<ContentPart> {
  yield { head: { ...rest, dataset } };
  for (const batch of inBatches(files, (file) => file.text.length)) yield { files: batch };
  const stored = fragments.map(({ code, ...fragment }): StoredFragment => {
    return fragment.origins ? fragment : { ...fragment, code };
  });
  for (const batch of inBatches(stored, (fragment) => fragment.code?.length ?? 0)) yield { fragments: batch };
}

export function fromParts(parts: readonly ContentPart[]): StudyContent {
  const [head] = parts.flatMap((part) => ('head' in part ? [part.head] : []));
  const files = parts.flatMap((part) => ('files' in part ? part.files : []));
  const codeOf = ({ origins = [] }: StoredFragment) =>
    origins.map(({ file, start, end }) => files[file].text.slice(start, end)).join('\n');
  const fragments = parts
    .flatMap((part) => ('fragments' in part ? part.fragments : []))
    .map((fragment) => ({ ...fragment, code: fragment.code ?? codeOf(fragment) }));
  return { ...head, dataset: { ...head.dataset, files, fragments } };
}
