import { formatCount } from '../../format.ts';
import { reaches } from '../../pairs/survey.ts';
import type { BehaviourEvidence } from '../behaviour/evidence.ts';
import type { CloneType } from '../detector.ts';
import { SIGNALS, type Signal } from './fusion.ts';

export interface CombinedEvidence {
  readonly probability: number;
  /** NaN where a signal is not at hand. */
  readonly scores: Readonly<Record<Signal, number>>;
  readonly syntaxType?: CloneType;
  /** Absent where the two could not be run against each other. */
  readonly run?:
    | { readonly differ: false; readonly inputs: number }
    | {
        readonly differ: true;
        readonly input: string;
        readonly onlyOn: Extract<BehaviourEvidence['result'], { kind: 'differ' }>['onlyOn'];
      };
}

export interface Verdict {
  readonly kind: 'same' | 'nearly' | 'deceptive' | 'different';
  readonly headline: string;
  readonly cloneType?: CloneType;
  /** One sentence. */
  readonly reasons: string;
}

const SYNTAX_REASONS: Partial<Record<CloneType, string>> = {
  T1: 'the code is the same but for layout and comments',
  T2: 'the code is the same but for names and literals',
  VST3: 'the code is nearly the same',
  ST3: 'most of the code is the same',
  MT3: 'about half of the code is the same',
};

const LOOK_ALIKES: readonly (CloneType | undefined)[] = ['T1', 'T2', 'VST3', 'ST3'];

const ODD_INPUTS = { boundary: 'boundary cases', extreme: 'extreme values', null: 'null' };

function runReason({ run }: CombinedEvidence): string {
  if (!run) return 'they could not be run against each other';
  if (!run.differ) return `${formatCount(run.inputs)} inputs showed no difference`;
  if (run.onlyOn) return `they were seen to differ only on ${ODD_INPUTS[run.onlyOn]}, such as (${run.input})`;
  return run.input ? `they differ on the input (${run.input})` : 'they differ when run';
}

function likenessReason(what: string, score: number): string[] {
  if (Number.isNaN(score)) return [];
  const likeness = score >= 0.8 ? 'close' : score >= 0.55 ? 'somewhat alike' : 'far apart';
  return [`their ${what} are ${likeness} (${score.toFixed(2)})`];
}

function reasonsOf(evidence: CombinedEvidence): string {
  const { scores, syntaxType } = evidence;
  const written = (syntaxType && SYNTAX_REASONS[syntaxType]) ?? 'the code is written differently';
  const sentence = [
    runReason(evidence),
    ...(Number.isNaN(scores.syntax) ? [] : [written]),
    ...likenessReason('explanations', scores.explain),
    ...likenessReason('code embeddings', scores['code-embedding']),
  ].join('; ');
  return `${sentence[0].toUpperCase()}${sentence.slice(1)}.`;
}

export function verdictOf(evidence: CombinedEvidence, threshold: number): Verdict {
  const isClone = reaches(evidence.probability, threshold);
  // T4 takes evidence of the same function: little shared syntax alone gives no type.
  const hasMoreThanSyntax = SIGNALS.some((signal) => signal !== 'syntax' && !Number.isNaN(evidence.scores[signal]));
  const cloneType = evidence.syntaxType ?? (isClone && hasMoreThanSyntax ? 'T4' : undefined);
  const common = { cloneType, reasons: reasonsOf(evidence) };
  if (evidence.run?.differ) {
    if (LOOK_ALIKES.includes(evidence.syntaxType)) {
      return { ...common, kind: 'deceptive', headline: 'They look the same, and behave differently' };
    }
    if (isClone) return { ...common, kind: 'nearly', headline: 'They do the same thing, but for rare cases' };
    return { ...common, kind: 'different', headline: 'They behave differently' };
  }
  if (isClone) return { ...common, kind: 'same', headline: 'They probably do the same thing' };
  return { ...common, kind: 'different', headline: 'They probably do different things' };
}
