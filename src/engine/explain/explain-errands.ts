import type { Fragment } from '../../core/datasets/dataset.ts';
import { explanationOf } from '../../core/detectors/subjects.ts';
import { Fault } from '../../core/fault.ts';
import { explanationDraft } from '../../core/llm/explain.ts';
import { borrowFromCopies, recordKey } from '../../core/llm/explanation.ts';
import { type Recipe, recipeName } from '../../core/llm/recipe.ts';
import { sourceOf } from '../../core/llm/sent-code.ts';
import { type Variant, variantsOf, writerOf } from '../../core/llm/variant.ts';
import type { Session } from '../session.ts';
import { type Errand, type Errands, isAnothers, llmSource } from './errands.ts';
import type { ExplainScope, RunRequest } from './request.ts';
import { variantNamed } from './variants.ts';

function errandFor({ dataset, explanations }: Session, fragment: Fragment, recipe: Recipe, variant?: Variant): Errand {
  return {
    key: recordKey(fragment, variant?.name),
    title: fragment.name ?? fragment.id,
    isDone: explanationOf(fragment, explanations, variant?.name)?.status === 'done',
    draft: () => explanationDraft(sourceOf(fragment, dataset), recipe, variant?.run),
  };
}

export function explainErrands(session: Session, scope: ExplainScope, { choice, ...request }: RunRequest): Errands {
  const { fragments } = session.dataset;
  const variant = scope.variant === undefined ? undefined : variantNamed(session, scope.variant);
  if (variant && variant.writer !== writerOf(choice)) {
    throw new Fault(`This variant is written by ${variant.writer}.`, 'Choose that LLM above, or add a new variant.');
  }
  const recipe = variant?.recipe ?? request.recipe;
  if (recipe.prompt === 'own' && recipe.ownPrompt.trim() === '') {
    throw new Fault('Your own prompt is empty.', 'Write one, or choose another prompt.');
  }
  const source = llmSource(choice, recipeName(recipe));
  if (scope.kind === 'variants') {
    const variants = variantsOf(recipe, choice, scope.runs);
    const errands = variants.flatMap((each) => fragments.map((fragment) => errandFor(session, fragment, recipe, each)));
    return { errands: errands.filter(({ isDone }) => !isDone), source, variants };
  }
  const isWanted = (fragment: Fragment) => {
    const record = explanationOf(fragment, session.explanations, scope.variant);
    if (scope.kind === 'uniform') return isAnothers(record, source);
    return scope.kind === 'failed' ? record?.status === 'failed' : record?.status !== 'done';
  };
  const wanted =
    scope.kind === 'chosen' ? scope.ids.map((id) => fragments[session.indexOf(id)]) : fragments.filter(isWanted);
  const { borrowed, rest } = borrowFromCopies(wanted, scope.kind === 'missing' && !variant ? fragments : []);
  return { errands: rest.map((fragment) => errandFor(session, fragment, recipe, variant)), source, borrowed };
}
