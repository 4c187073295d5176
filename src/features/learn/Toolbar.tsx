import { useMutation } from '@tanstack/react-query';
import { RotateCcw } from 'lucide-react';
import { useRef } from 'react';
import { messageOf } from '../../core/fault.ts';
import type { Snippet } from '../../core/lessons/lesson.ts';
import {
  TRANSFORM_LANGUAGES,
  TRANSFORMATION_IDS,
  TRANSFORMATIONS,
  type TransformationId,
  type TransformLanguage,
} from '../../core/transform/catalogue.ts';
import { quickEngine } from '../../engine/learn/quick-client.ts';

interface Props {
  snippet: Snippet;
  /** The type of clone whose buttons stand out. */
  featured?: string;
  /** Gives the code as it is now: there may have been typing, or another press, since the last render. */
  currentCode(): string;
  onChange(code: string): void;
  onReset?: () => void;
}

export function Toolbar({ snippet, featured, currentCode, onChange, onReset }: Props) {
  const language = TRANSFORM_LANGUAGES.find((id) => id === snippet.language);
  const presses = useRef(0);
  const change = useMutation({
    scope: { id: 'transform' },
    async mutationFn(id: TransformationId) {
      const before = currentCode();
      const { code, summary } = await quickEngine().transform(
        id,
        before,
        language as TransformLanguage,
        presses.current++,
      );
      if (currentCode() !== before) return 'The code changed meanwhile, so it was left as it is.';
      onChange(code);
      return `${summary} ${TRANSFORMATIONS[id].keepsBehaviour ? 'B does what it did before.' : 'B may now do something else.'}`;
    },
  });
  const reset = () => {
    change.reset();
    onReset?.();
  };
  const idle = language
    ? 'Each button changes B. You can also type in either editor.'
    : 'The buttons work on Java, Python and JavaScript.';
  return (
    <section className="toolbar" aria-label="Change B">
      <div className="row">
        {TRANSFORMATION_IDS.map((id) => (
          <button
            key={id}
            type="button"
            className={TRANSFORMATIONS[id].makes === featured ? 'small primary' : 'small'}
            disabled={!language}
            onClick={() => change.mutate(id)}
          >
            {TRANSFORMATIONS[id].name}
          </button>
        ))}
      </div>
      <div className="toolbar-status">
        <p className={change.isError ? 'hint refused' : 'hint'} role="status">
          {change.isError ? messageOf(change.error) : (change.data ?? idle)}
        </p>
        <button type="button" className="small quiet" disabled={!onReset} onClick={reset}>
          <RotateCcw /> Reset
        </button>
      </div>
    </section>
  );
}
