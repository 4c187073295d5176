import { counted, formatCount } from '../../core/format.ts';
import { isJudging, type Scope } from '../../engine/explain/request.ts';
import type { RunPreview, RunReport } from '../../engine/explain/run.ts';
import { Notice } from '../../ui/Notice.tsx';

const roughly = (count: number) => formatCount(Number(count.toPrecision(2)));

export function RunFigures({ plan, scope }: { plan: RunPreview; scope: Scope }) {
  const { host, needed, requests, tokensIn, tokensOut, free, withComments, withName } = plan;
  const unit = isJudging(scope) ? 'pair' : 'function';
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
        {needed + free === 0
          ? `There is no ${unit} here that this LLM has not answered for already.`
          : `Each distinct ${unit} is sent on its own, with no file name or label. A model that reasons spends more tokens.`}
        {free > 0 && ` No request is needed for ${formatCount(free)} more, as answers are stored.`}
      </p>
      {withComments > 0 && (
        <Notice tone="warn">
          Comments cannot be stripped from {counted(withComments, unit)} in no known language, and would be sent.
        </Notice>
      )}
      {withName > 0 && (
        <Notice tone="warn">
          No function name was found to hide in {counted(withName, unit)}, which would go as written.
        </Notice>
      )}
    </>
  );
}

export function TrialResults({ report }: { report: RunReport }) {
  return (
    <section className="stack trial" aria-label="Trial">
      <h3>The trial's answers, which the run will not pay for again</h3>
      {report.samples.map(({ key, title, outcome }) => (
        <p key={key}>
          <strong>{title}</strong>{' '}
          {'text' in outcome ? outcome.text : <span className="failure">{outcome.failure}</span>}
        </p>
      ))}
    </section>
  );
}
