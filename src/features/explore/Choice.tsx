interface Props<T extends string> {
  label: string;
  value: T | undefined;
  options: readonly (readonly [value: T | undefined, name: string])[];
  onChange: (value: T | undefined) => void;
}

/** A compact drop-down whose options say what it chooses, so that it needs no visible label. */
export function Choice<T extends string>({ label, value, options, onChange }: Props<T>) {
  return (
    <select
      className="small"
      aria-label={label}
      value={value ?? ''}
      onChange={({ target }) => onChange(options[target.selectedIndex][0])}
    >
      {options.map(([option, name]) => (
        <option key={name} value={option ?? ''}>
          {name}
        </option>
      ))}
    </select>
  );
}
