import { Field } from '../../ui/Field.tsx';
import { type ThemeChoice, useThemeChoice } from '../../ui/theme.ts';

export function AppearanceSettings() {
  const { choice } = useThemeChoice();
  return (
    <section className="card stack">
      <h2>Appearance</h2>
      <div className="row">
        <Field label="Theme">
          <select
            value={choice}
            onChange={(event) => useThemeChoice.setState({ choice: event.target.value as ThemeChoice })}
          >
            <option value="system">As the system</option>
            <option value="light">Light</option>
            <option value="dark">Dark</option>
          </select>
        </Field>
      </div>
    </section>
  );
}
