import { type ComponentType, lazy } from 'react';
import type { FragmentPair } from '../use-comparison.ts';

export interface EvidenceProps<Evidence> extends FragmentPair {
  readonly evidence: Evidence;
}

interface EvidenceView {
  readonly View: ComponentType<EvidenceProps<never>>;
  /** Set where the view draws both fragments itself. */
  readonly showsCode?: boolean;
}

/** By detector id. A detector with no entry shows its score alone. */
export const EVIDENCE_VIEWS: Partial<Record<string, EvidenceView>> = {
  syntax: {
    View: lazy(async () => ({ default: (await import('./syntax/SyntaxEvidence.tsx')).SyntaxEvidence })),
    showsCode: true,
  },
  explain: { View: lazy(async () => ({ default: (await import('./MaskedExplanations.tsx')).MaskedExplanations })) },
  behaviour: {
    View: lazy(async () => ({ default: (await import('./behaviour/BehaviourEvidence.tsx')).BehaviourEvidence })),
  },
  corpus: {
    View: lazy(async () => ({ default: (await import('./CorpusEvidence.tsx')).CorpusEvidence })),
    showsCode: true,
  },
  'llm-direct': {
    View: lazy(async () => ({ default: (await import('./JudgementEvidence.tsx')).JudgementEvidence })),
  },
  codebert: { View: lazy(async () => ({ default: (await import('./TokensRead.tsx')).TokensRead })) },
  cclearner: { View: lazy(async () => ({ default: (await import('./learned/TokenClasses.tsx')).TokenClasses })) },
  astnn: {
    View: lazy(async () => ({ default: (await import('./learned/EmphasisedLines.tsx')).AstnnEvidence })),
    showsCode: true,
  },
  infercode: {
    View: lazy(async () => ({ default: (await import('./learned/EmphasisedLines.tsx')).InfercodeEvidence })),
    showsCode: true,
  },
  'explain-tuned': {
    View: lazy(async () => ({ default: (await import('./TunedExplanations.tsx')).TunedExplanations })),
  },
};
