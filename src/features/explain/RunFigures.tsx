import type { Message } from '../../core/llm/llm.ts';
import type { RunPreview, RunReport } from '../../engine/explain/run.ts';
import { counted, formatCount } from '../../ui/format.ts';
import { Notice } from '../../ui/Notice.tsx';

const roughly = (count: number) => formatCount(Number(count.toPrecision(2)));

export function RunFigures({ plan }: { plan: RunPreview }) {
  const { host, needed, requests, tokensIn, tokensOut, free, unstripped } = plan;
  return (
    <>
      <dl className="run-figures">
        <div>
          <dt>Code goes to</dt>
          <dd>{host}</dd>
        </div>
        <div>
          <dt>Requests</dt>
          <dd>
            {formatCount(requests)}
            {requests < needed && <span className="hint"> of {formatCount(needed)} needed</span>}
          </dd>
        </div>
        <div>
          <dt>Tokens, roughly</dt>
          <dd>
            {roughly(tokensIn)} in, {roughly(tokensOut)} out
          </dd>
        </div>
      </dl>
      <p className="hint">
        One request for each distinct function, with no file name or label. A model that reasons spends more tokens.
        {free > 0 && ` No request is needed for ${formatCount(free)} more, as answers are stored.`}
      </p>
      {unstripped > 0 && (
        <Notice tone="warn">
          Comments cannot be stripped from {counted(unstripped, 'function')} in no known language, and would be sent.
        </Notice>
      )}
    </>
  );
}

export function PromptView({ messages }: { messages: readonly Message[] }) {
  return (
    <details open>
      <summary>The exact prompt of the first request</summary>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <section className="prompt" aria-label="Prompt" tabIndex={0}>
        {messages.map(({ role, content }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: turns have no identity but their order.
          <div key={index}>
            <span className="badge">{role}</span>
            <pre>{content}</pre>
          </div>
        ))}
      </section>
    </details>
  );
}

export function TrialResults({ report }: { report: RunReport }) {
  return (
    <section className="stack trial" aria-label="Trial">
      <h3>The trial's answers, which the run will not pay for again</h3>
      {report.samples.map(({ id, title, outcome }) => (
        <p key={id}>
          <strong>{title}</strong>{' '}
          {'text' in outcome ? outcome.text : <span className="failure">{outcome.failure}</span>}
        </p>
      ))}
    </section>
  );
}
