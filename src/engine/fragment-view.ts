import type { LanguageId } from '../core/code/language-ids.ts';
import type { Dataset } from '../core/datasets/dataset.ts';
import { placeOf } from '../core/detectors/subjects.ts';

/** A fragment as screens show it. */
export interface FragmentView {
  readonly id: string;
  /** The function's name where it has one, else its id. */
  readonly title: string;
  /** File and line; empty where the title says it all. */
  readonly place: string;
  readonly code: string;
  readonly firstLine: number;
  readonly language?: LanguageId;
  /** For a folder: where each of its files starts in `code`. */
  readonly files?: readonly { readonly name: string; readonly start: number }[];
}

export function fragmentView(dataset: Dataset, index: number): FragmentView {
  const { fragments, files, unit } = dataset;
  const { id, name, code, language, origins } = fragments[index];
  const origin = unit === 'function' ? origins?.[0] : undefined;
  const title = name ?? id;
  const place = origin ? `${files[origin.file].path}:${origin.line}` : id;
  const parts = placeOf(fragments[index], dataset).parts?.map(({ start }, at) => {
    return { name: files[origins?.[at].file ?? 0].path.replace(`${id}/`, ''), start };
  });
  return { id, title, place: name ? place : '', code, firstLine: origin?.line ?? 1, language, files: parts };
}
