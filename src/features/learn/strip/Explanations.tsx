import { type FormEvent, Fragment } from 'react';
import { LIMITS, type Snippet } from '../../../core/lessons/lesson.ts';
import { Loaded } from '../../../ui/Loaded.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { SIDES } from '../../compare/use-pasted-pair.ts';
import { type Pair, useQuick } from '../use-live.ts';

export interface Writing {
  /** The user's own explanations, by code. */
  written: ReadonlyMap<string, string>;
  onExplain(code: string, explanation: string): void;
}

function Masked({ snippet }: { snippet: Snippet }) {
  return (
    <Loaded query={useQuick(['masked', snippet], (quick) => quick.masked(snippet))}>
      {(masked) => (
        <p className="sentence">
          {masked.split('$VAR').map((part, at) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a part has no identity but its place.
            <Fragment key={at}>
              {at > 0 && <code className="alone">$VAR</code>}
              {part}
            </Fragment>
          ))}
        </p>
      )}
    </Loaded>
  );
}

function Missing({ label, onWrite }: { label: string; onWrite(text: string): void }) {
  const submit = (event: FormEvent<HTMLFormElement>) => {
    event.preventDefault();
    onWrite(String(new FormData(event.currentTarget).get('text')).trim());
  };
  return (
    <>
      <Notice>This code needs a new explanation. Write one, or open the pair in Compare to ask an LLM.</Notice>
      <form className="row" onSubmit={submit}>
        <input
          name="text"
          aria-label={`Your explanation of ${label}`}
          placeholder="The method returns …"
          maxLength={LIMITS.notes}
          required
        />
        <button type="submit">Use it</button>
      </form>
    </>
  );
}

export function Explanations({ pair, isMasked, written, onExplain }: Writing & { pair: Pair; isMasked: boolean }) {
  return (
    <div className="columns explanations">
      {SIDES.map(({ index, label }) => {
        const { code, explanation } = pair[index];
        return (
          <section key={label} className="stack" aria-label={`${label}, explained`}>
            <h3>
              {label}{' '}
              {explanation && (
                <span className="hint">
                  {written.get(code) ? 'written by you' : 'stored with the lesson, for exactly this code'}
                </span>
              )}
            </h3>
            {!explanation && <Missing label={label} onWrite={(text) => onExplain(code, text)} />}
            {explanation &&
              (isMasked ? <Masked key={code} snippet={pair[index]} /> : <p className="sentence">{explanation}</p>)}
            {written.get(code) && (
              <button type="button" className="small" onClick={() => onExplain(code, '')}>
                Write another
              </button>
            )}
          </section>
        );
      })}
    </div>
  );
}
