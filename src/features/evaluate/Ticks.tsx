interface Props {
  label: string;
  options: readonly { readonly id: string; readonly name: string; readonly summary?: string }[];
  /** In the order of ticking. The last one cannot be unticked. */
  ticked: readonly string[];
  onChange: (ticked: string[]) => void;
}

export function Ticks({ label, options, ticked, onChange }: Props) {
  return (
    <fieldset className="row ticks">
      <legend className="muted">{label}</legend>
      {options.map(({ id, name, summary }) => (
        <label key={id} title={summary}>
          <input
            type="checkbox"
            checked={ticked.includes(id)}
            disabled={ticked.length === 1 && ticked[0] === id}
            onChange={({ target }) => onChange(target.checked ? [...ticked, id] : ticked.filter((each) => each !== id))}
          />
          {name}
        </label>
      ))}
    </fieldset>
  );
}
