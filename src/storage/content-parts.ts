import type { Dataset, Fragment, SourceFile } from '../core/datasets/dataset.ts';
import type { ImportOptions } from '../core/datasets/options.ts';
import type { ImportReport } from '../core/datasets/report.ts';
import { inBatches } from './size.ts';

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

export function withoutCode(fragments: readonly Fragment[]): StoredFragment[] {
  return fragments.map(({ code, ...fragment }) => (fragment.origins ? fragment : { ...fragment, code }));
}

export function withCode(fragments: readonly StoredFragment[], files: readonly SourceFile[]): Fragment[] {
  const codeOf = ({ origins = [] }: StoredFragment) =>
    origins.map(({ file, start, end }) => files[file].text.slice(start, end)).join('\n');
  return fragments.map((fragment) => ({ ...fragment, code: fragment.code ?? codeOf(fragment) }));
}

export function* toParts({ dataset: { files, fragments, ...dataset }, ...rest }: StudyContent): Generator<ContentPart> {
  yield { head: { ...rest, dataset } };
  for (const batch of inBatches(files)) yield { files: batch };
  for (const batch of inBatches(withoutCode(fragments))) yield { fragments: batch };
}

export function fromParts(parts: readonly ContentPart[]): StudyContent {
  const [head] = parts.flatMap((part) => ('head' in part ? [part.head] : []));
  const files = parts.flatMap((part) => ('files' in part ? part.files : []));
  const stored = parts.flatMap((part) => ('fragments' in part ? part.fragments : []));
  return { ...head, dataset: { ...head.dataset, files, fragments: withCode(stored, files) } };
}
