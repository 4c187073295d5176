import { useState } from 'react';
import { PROVIDERS, providerAt } from '../../core/llm/providers.ts';
import { Field } from '../../ui/Field.tsx';
import { BrowserFields } from './BrowserFields.tsx';
import { ServerFields } from './ServerFields.tsx';
import { changeLlm, useLlm } from './use-llm.ts';
import './explain.css';

const OLLAMA_URL = 'http://localhost:11434/v1';

/** The choice of LLM, in Settings and before a run. */
export function LlmForm() {
  const { place, url } = useLlm().choice;
  // While an address is being typed there may be none, or a provider's own.
  const [picked, setPicked] = useState<string>();
  const kind = picked ?? (place === 'browser' ? place : url && (providerAt(url)?.id ?? 'compatible'));
  const pick = (chosen: string) => {
    if (chosen === kind) return;
    setPicked(chosen === 'compatible' ? chosen : undefined);
    const address = PROVIDERS.find(({ id }) => id === chosen)?.url ?? (chosen === 'compatible' ? OLLAMA_URL : '');
    changeLlm({ place: chosen === 'browser' ? 'browser' : 'server', url: address, model: '' });
  };
  return (
    <div className="stack llm-form">
      <Field label="Provider">
        <select value={kind} onChange={(event) => pick(event.target.value)}>
          <option value="">None chosen</option>
          {PROVIDERS.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
          <option value="compatible">OpenAI-compatible URL (Ollama, LM Studio, llama.cpp, vLLM)</option>
          <option value="browser">In this browser (nothing is sent)</option>
        </select>
      </Field>
      {kind === 'browser' && <BrowserFields />}
      {kind !== 'browser' && kind !== '' && <ServerFields key={kind} hasAddress={kind === 'compatible'} />}
    </div>
  );
}
