import { contentKey } from '../cache.ts';

/** Who wrote an explanation. Explanations from different sources compare badly, so the app points out a mix. */
export type ExplanationSource =
  | { readonly kind: 'dataset' }
  | { readonly kind: 'edited' }
  | { readonly kind: 'llm'; readonly host: string; readonly model: string; readonly prompt: string };

export type ExplanationRecord =
  | { readonly status: 'done'; readonly text: string; readonly source: ExplanationSource }
  | { readonly status: 'failed'; readonly reason: string };

/** A study keeps one record for each distinct code, under this key. It takes the place of the data set's own. */
export function explanationKey(code: string): string {
  return contentKey('explanation-of', code);
}
