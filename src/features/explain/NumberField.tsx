import { useState } from 'react';
import { Field } from '../../ui/Field.tsx';

interface Props {
  label: string;
  value?: number;
  placeholder?: string;
  min: number;
  max?: number;
  step?: number | 'any';
  /** Hears of valid numbers, and of an emptied field as undefined. */
  onChange: (value: number | undefined) => void;
}

/** Keeps what is typed, which passes through invalid values, apart from the value in force. */
export function NumberField({ label, value, onChange, ...input }: Props) {
  const [draft, setDraft] = useState<{ text: string; problem: string }>();
  return (
    <Field label={label} hint={draft?.problem}>
      <input
        {...input}
        className="llm-number"
        type="number"
        value={draft?.text ?? value ?? ''}
        onBlur={() => setDraft(undefined)}
        onChange={({ target }) => {
          setDraft({ text: target.value, problem: target.validationMessage });
          if (target.validity.valid) onChange(target.value === '' ? undefined : target.valueAsNumber);
        }}
      />
    </Field>
  );
}
