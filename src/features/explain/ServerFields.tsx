import { useState } from 'react';
import { messageOf } from '../../core/fault.ts';
import { baseUrlOf } from '../../core/llm/providers.ts';
import { Busy } from '../../ui/Busy.tsx';
import { Checkbox, Field } from '../../ui/Field.tsx';
import { ErrorNotice, Notice } from '../../ui/Notice.tsx';
import { NumberField } from './NumberField.tsx';
import { useConnectionTest } from './use-connection-test.ts';
import { changeLlm, setKey, useLlm } from './use-llm.ts';

const VERBATIM = { autoComplete: 'off', autoCapitalize: 'off', spellCheck: false } as const;
const BY_HAND = ' ';

function AddressField() {
  const [typed, setTyped] = useState({ text: useLlm().choice.url, problem: '' });
  const type = (text: string) => {
    try {
      changeLlm({ url: baseUrlOf(text) });
      setTyped({ text, problem: '' });
    } catch (error) {
      changeLlm({ url: '' });
      setTyped({ text, problem: messageOf(error) });
    }
  };
  const hint = 'Ollama listens on port 11434, LM Studio on 1234, llama.cpp on 8080 and vLLM on 8000.';
  return (
    <Field label="Address" hint={typed.problem || hint}>
      <input {...VERBATIM} inputMode="url" value={typed.text} onChange={(event) => type(event.target.value)} />
    </Field>
  );
}

function ModelField({ models, onByHand }: { models: readonly string[]; onByHand: () => void }) {
  const { model } = useLlm().choice;
  if (models.length === 0) {
    return (
      <Field label="Model" hint="Test the connection to pick from the provider's list.">
        <input {...VERBATIM} value={model} onChange={(event) => changeLlm({ model: event.target.value.trim() })} />
      </Field>
    );
  }
  return (
    <Field label="Model">
      <select
        value={model}
        onChange={({ target: { value } }) => (value === BY_HAND ? onByHand() : changeLlm({ model: value }))}
      >
        <option value="">Choose a model</option>
        {[...new Set([...models, model])].filter(Boolean).map((name) => (
          <option key={name}>{name}</option>
        ))}
        <option value={BY_HAND}>Type another name…</option>
      </select>
    </Field>
  );
}

function Tuning() {
  const { temperature, maxTokens, timeoutSeconds, maxConcurrency } = useLlm().choice;
  return (
    <details>
      <summary>More settings</summary>
      <div className="row llm-tuning">
        <NumberField
          label="Temperature"
          placeholder="Default"
          min={0}
          max={2}
          step="any"
          value={temperature}
          onChange={(value) => changeLlm({ temperature: value })}
        />
        <NumberField
          label="Longest answer, tokens"
          placeholder="Default"
          min={16}
          max={200_000}
          value={maxTokens}
          onChange={(value) => changeLlm({ maxTokens: value })}
        />
        <NumberField
          label="Timeout, seconds"
          min={1}
          max={3600}
          value={timeoutSeconds}
          onChange={(value) => changeLlm({ timeoutSeconds: value })}
        />
        <NumberField
          label="Most requests at once"
          min={1}
          max={256}
          value={maxConcurrency}
          onChange={(value) => changeLlm({ maxConcurrency: value })}
        />
      </div>
    </details>
  );
}

export function ServerFields({ hasAddress }: { hasAddress: boolean }) {
  const { choice, key, isRemembered, isReachable } = useLlm();
  const { url } = choice;
  const { models, forgetModels, start, test } = useConnectionTest();
  const keyHint = `${hasAddress ? 'Most local servers need none. ' : ''}Sent only to ${url ? new URL(url).host : 'the address above'}.`;
  return (
    <>
      {hasAddress && <AddressField />}
      <Field label="API key" hint={keyHint}>
        <input
          {...VERBATIM}
          type="password"
          disabled={url === ''}
          value={key}
          onChange={(event) => setKey(url, event.target.value, isRemembered)}
        />
      </Field>
      <Checkbox checked={isRemembered} onChange={(remember) => setKey(url, key, remember)}>
        Remember the key after this tab is closed
      </Checkbox>
      <ModelField models={models} onByHand={forgetModels} />
      <div className="row">
        <button type="button" disabled={!isReachable || test?.isPending} onClick={start}>
          Test connection
        </button>
        {test?.isPending && <Busy label="Connecting…" />}
      </div>
      {test?.data && <Notice tone="good">{test.data}</Notice>}
      <ErrorNotice error={test?.error} />
      <Tuning />
    </>
  );
}
