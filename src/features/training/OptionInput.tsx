import type { OptionField } from '../../core/training/options.ts';
import { Field } from '../../ui/Field.tsx';

interface Props {
  field: OptionField;
  value: number | string;
  onChange: (typed: string) => void;
}

export function OptionInput({ field, value, onChange }: Props) {
  const shared = { value, onChange: ({ target }: { target: { value: string } }) => onChange(target.value) };
  return (
    <div className={`option-${field.kind}`}>
      <Field label={field.label} hint={field.hint}>
        {field.kind === 'choice' ? (
          <select {...shared}>
            {Object.entries(field.choices).map(([key, label]) => (
              <option key={key} value={key}>
                {label}
              </option>
            ))}
          </select>
        ) : field.kind === 'text' ? (
          <input {...shared} required />
        ) : (
          <input
            {...shared}
            required
            type="number"
            min={field.min}
            max={field.max}
            step={field.kind === 'whole' ? 1 : 'any'}
          />
        )}
      </Field>
    </div>
  );
}
