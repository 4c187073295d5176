import { LlmForm } from './LlmForm.tsx';
import { forgetKeys, useLlm } from './use-llm.ts';

export function LlmSettings() {
  const { hasKeys } = useLlm();
  return (
    <section className="card stack" aria-label="LLM">
      <div className="row spread">
        <h2>LLM</h2>
        {hasKeys && (
          <button type="button" className="small" onClick={forgetKeys}>
            Forget all keys
          </button>
        )}
      </div>
      <p className="muted">It explains functions and judges pairs. You see what would be sent to it before each run.</p>
      <LlmForm />
    </section>
  );
}
