import type { LlmChoice } from '../../core/llm/choice.ts';
import type { Recipe } from '../../core/llm/recipe.ts';

/** Which functions to explain: among the main explanations, or in the named variant with that variant's recipe. */
export type ExplainScope = { readonly variant?: string } & (
  | /** `missing` includes those that failed. `uniform` also replaces what other LLMs, prompts or the data set wrote. */
  { readonly kind: 'missing' | 'failed' | 'uniform' }
  /** Those that have an explanation are asked again, whatever the cache holds. */
  | { readonly kind: 'chosen'; readonly ids: readonly string[] }
  /** Every function, into a variant for each run. */
  | { readonly kind: 'variants'; readonly runs: number }
);

/** Which pairs to judge. Only a chosen pair is asked again where this LLM has judged it. */
export type JudgeScope =
  | { readonly kind: 'listed' }
  | { readonly kind: 'top'; readonly detector: string; readonly count: number }
  | { readonly kind: 'pair'; readonly a: string; readonly b: string };

export type Scope = ExplainScope | JudgeScope;

export const isJudging = (scope: Scope): scope is JudgeScope => ['listed', 'top', 'pair'].includes(scope.kind);

export interface RunRequest {
  readonly scope: Scope;
  readonly choice: LlmChoice;
  readonly recipe: Recipe;
  /** The most requests to make, retries aside. */
  readonly cap?: number;
}
