import { hostOf, type LlmChoice, modelLabel } from '../../core/llm/choice.ts';
import { type ExplanationRecord, type ExplanationSource, sourceName } from '../../core/llm/explanation.ts';
import type { Draft } from '../../core/llm/plan.ts';
import type { Variant } from '../../core/llm/variant.ts';

/** One record of the study that a run is to write. */
export interface Errand {
  readonly key: string;
  readonly title: string;
  /** Whether there is a text already, which a failure must not replace. */
  readonly isDone: boolean;
  draft(): Promise<Draft>;
}

export interface Errands {
  readonly errands: readonly Errand[];
  readonly source: ExplanationSource;
  /** Records that need no LLM. */
  readonly borrowed?: ReadonlyMap<string, ExplanationRecord>;
  /** Those that the records belong to, where the study may not have them yet. */
  readonly variants?: readonly Variant[];
}

export function llmSource(choice: LlmChoice, prompt: string): ExplanationSource {
  return { kind: 'llm', host: hostOf(choice), model: modelLabel(choice), prompt };
}

/** Whether a run that leaves only its own texts, and the user's, has this record to write. */
export function isAnothers(record: ExplanationRecord | undefined, source: ExplanationSource): boolean {
  if (record?.status !== 'done') return true;
  return record.source.kind !== 'edited' && sourceName(record.source) !== sourceName(source);
}
