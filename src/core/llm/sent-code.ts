import { bareCode } from '../code/comments.ts';
import type { Dataset, Fragment } from '../datasets/dataset.ts';
import type { Subject } from '../detectors/detector.ts';
import { placeOf } from '../detectors/subjects.ts';
import { hideNames } from './hide-name.ts';
import type { Recipe } from './recipe.ts';

export type Source = Pick<Subject, 'code' | 'language' | 'parts'>;

const sources = new WeakMap<Fragment, Source>();

/** The same object each time, so that its code is treated once. */
export function sourceOf(fragment: Fragment, dataset: Dataset): Source {
  const { code, language } = fragment;
  const source = sources.get(fragment) ?? { code, language, parts: placeOf(fragment, dataset).parts };
  sources.set(fragment, source);
  return source;
}

/** What was to be taken out of the code and could not be. */
export interface Leftovers {
  readonly hasComments?: boolean;
  readonly hasName?: boolean;
}

export type SentCode = (Source & Leftovers) | { readonly failure: string };

const MAX_CODE_LENGTH = 400_000;
const TOO_LONG = 'The code is longer than the 400,000 characters that one request may hold. Compare smaller units.';
const NO_CODE = 'There is no code here but comments. Keep the comments to have it sent.';

async function treat(source: Source, { keepComments, hideName }: Recipe): Promise<SentCode> {
  const { language } = source;
  const bare = keepComments ? source.code : await bareCode(source);
  if (bare.length > MAX_CODE_LENGTH) return { failure: TOO_LONG };
  const nameless = language && hideName ? await hideNames(bare, language) : undefined;
  const code = (nameless ?? bare).replace(/\r\n?/g, '\n').replace(/^\n+/, '').trimEnd();
  if (code === '') return { failure: NO_CODE };
  return { code, language, hasComments: !keepComments && !language, hasName: hideName && nameless === undefined };
}

/** A plan is made anew whenever an option changes, and parsing is most of its cost. */
const treated = new WeakMap<Source, Record<string, SentCode>>();

/** The code exactly as an LLM would be shown it. */
export async function sentCode(source: Source, recipe: Recipe): Promise<SentCode> {
  const forms = treated.get(source) ?? {};
  treated.set(source, forms);
  const form = `${recipe.keepComments} ${recipe.hideName}`;
  forms[form] ??= await treat(source, recipe);
  return forms[form];
}
