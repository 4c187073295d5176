import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { formatCount } from '../../core/format.ts';
import type { Conversation } from '../../core/llm/llm.ts';

/** Enough of the turn before to show that there is more above. */
const GLIMPSE_PX = 48;

interface Props {
  conversation: Conversation;
  at: number;
  count: number;
  onMove: (at: number) => void;
}

/** One of a run's prompts, word for word, with a way to page through all the others. */
export function PromptView({ conversation: { messages, followUps = [] }, at, count, onMove }: Props) {
  const turns = [...messages, ...followUps.map((content) => ({ role: 'user, after the answer', content }))];
  const box = useRef<HTMLElement>(null);
  const { content: withCode } = messages[messages.length - 1];
  // The user's code comes after the instructions, and is what they are here to check.
  // biome-ignore lint/correctness/useExhaustiveDependencies: it scrolls again for each new prompt.
  useEffect(() => {
    const turn = box.current?.children[messages.length - 1] as HTMLElement | undefined;
    box.current?.scrollTo({ top: (turn?.offsetTop ?? 0) - GLIMPSE_PX });
  }, [withCode, messages.length]);
  return (
    <div>
      <div className="row spread">
        <h3>Exactly what is sent</h3>
        {count > 1 && (
          <span className="row hint">
            <button
              type="button"
              className="quiet small"
              aria-label="Previous"
              disabled={at === 0}
              onClick={() => onMove(at - 1)}
            >
              <ChevronLeft />
            </button>
            {formatCount(at + 1)} of {formatCount(count)}
            <button
              type="button"
              className="quiet small"
              aria-label="Next"
              disabled={at === count - 1}
              onClick={() => onMove(at + 1)}
            >
              <ChevronRight />
            </button>
          </span>
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <section ref={box} className="prompt" aria-label="Prompt" tabIndex={0}>
        {turns.map(({ role, content }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: turns have no identity but their order.
          <div key={index}>
            <span className="badge">{role}</span>
            <pre>{content}</pre>
          </div>
        ))}
      </section>
    </div>
  );
}
