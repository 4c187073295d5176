import { CODE_PLACE } from '../../core/llm/prompt.ts';
import { MAX_OWN_PROMPT, type PromptId, type Recipe } from '../../core/llm/recipe.ts';
import { Checkbox, Field } from '../../ui/Field.tsx';

const PROMPTS: Record<PromptId, string> = {
  standard: 'Standard: one sentence on the result',
  boundaries: 'Boundaries first (2 requests a function)',
  purpose: 'Purpose first (3 requests a function)',
  own: 'Your own prompt',
};

interface Props {
  recipe: Recipe;
  onChange: (change: Partial<Recipe>) => void;
}

export function PromptFields({ recipe, onChange }: Props) {
  return (
    <>
      <Field label="Kind of prompt">
        <select value={recipe.prompt} onChange={({ target }) => onChange({ prompt: target.value as PromptId })}>
          {Object.entries(PROMPTS).map(([id, name]) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </Field>
      {recipe.prompt === 'own' && (
        <Field
          label="Your prompt"
          hint={`The code goes where ${CODE_PLACE} stands, or else at the end. Names in single quotes are masked.`}
        >
          <textarea
            rows={6}
            maxLength={MAX_OWN_PROMPT}
            value={recipe.ownPrompt}
            onChange={({ target }) => onChange({ ownPrompt: target.value })}
          />
        </Field>
      )}
    </>
  );
}

export function CodeFields({ recipe, onChange }: Props) {
  return (
    <div className="row">
      <Checkbox checked={!recipe.keepComments} onChange={(strip) => onChange({ keepComments: !strip })}>
        Strip comments first
      </Checkbox>
      <Checkbox checked={recipe.hideName} onChange={(hideName) => onChange({ hideName })}>
        Hide function names
      </Checkbox>
    </div>
  );
}
