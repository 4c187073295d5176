import { useState } from 'react';
import { hostOf, modelLabel } from '../../core/llm/choice.ts';
import { isJudging, type Scope } from '../../engine/explain/request.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { LlmForm } from './LlmForm.tsx';
import { NumberField } from './NumberField.tsx';
import { CodeFields, PromptFields } from './RecipeFields.tsx';
import { RunPlan } from './RunPlan.tsx';
import { ScopeFields } from './ScopeFields.tsx';
import { useLlm } from './use-llm.ts';
import { useRecipe } from './use-recipe.ts';

const TITLES: Record<Scope['kind'], string> = {
  missing: 'Explain what has no explanation',
  failed: 'Retry what failed',
  uniform: 'Explain everything with one LLM',
  chosen: 'Ask for an explanation',
  variants: 'Add a variant of the explanations',
  listed: 'Have an LLM judge pairs',
  top: 'Have an LLM judge pairs',
  pair: 'Have an LLM judge this pair',
};

const REMARKS: Partial<Record<Scope['kind'], string>> = {
  uniform: 'This replaces what the data set, other LLMs and other prompts wrote. Your own edits stay.',
  variants: 'A variant is kept beside the main explanations, and every screen offers it as a detector.',
};

/** The one way to start a run, so that no code is sent before the user has seen what goes where. */
export function RunDialog({ scope: given, onClose }: { scope: Scope; onClose: () => void }) {
  const { choice, isReady } = useLlm();
  const [startsOpen] = useState(!isReady);
  const [scope, setScope] = useState(given);
  const [recipe, changeRecipe] = useRecipe(scope);
  const [cap, setCap] = useState<number>();
  const variant = isJudging(scope) ? undefined : scope.variant;
  return (
    <Dialog title={TITLES[scope.kind]} onClose={onClose}>
      {REMARKS[scope.kind] && <p>{REMARKS[scope.kind]}</p>}
      {variant && <p>In the variant “{variant}”, with its prompt.</p>}
      <details className="llm-choice" open={startsOpen}>
        <summary>{isReady ? `LLM: ${modelLabel(choice)} at ${hostOf(choice)}` : 'Choose an LLM first'}</summary>
        <LlmForm />
      </details>
      {isReady && (
        <>
          <div className="run-options">
            {!isJudging(scope) && !variant && <PromptFields recipe={recipe} onChange={changeRecipe} />}
            <ScopeFields scope={scope} onChange={setScope} />
            {scope.kind !== 'chosen' && scope.kind !== 'pair' && (
              <NumberField label="Cap on requests" placeholder="None" min={1} value={cap} onChange={setCap} />
            )}
          </div>
          {!variant && <CodeFields recipe={recipe} onChange={changeRecipe} />}
          <RunPlan request={{ scope, choice, recipe, cap }} onStart={onClose} />
        </>
      )}
    </Dialog>
  );
}
