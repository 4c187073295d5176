import type { CodebertEvidence } from '../../../core/detectors/codebert/detector.ts';
import { formatCount } from '../../../core/format.ts';
import { Notice } from '../../../ui/Notice.tsx';
import type { EvidenceProps } from './views.ts';

export function TokensRead({ evidence }: EvidenceProps<CodebertEvidence>) {
  const isCut = evidence.some(({ read, total }) => read < total);
  const [first, second] = evidence.map(({ read, total }) =>
    read < total ? `only the first ${read} of the ${formatCount(total)} tokens` : `all ${total} tokens`,
  );
  return (
    <Notice tone={isCut ? 'warn' : 'info'}>
      The model read {first} of the first fragment, and {second} of the second.
    </Notice>
  );
}
