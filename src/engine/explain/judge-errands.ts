import { choicesSchema } from '../../core/evaluation/choices.ts';
import { splitPairs } from '../../core/evaluation/splits.ts';
import { JUDGE_PROMPT_NAME, judgementDraft } from '../../core/llm/judge.ts';
import { listedPairsToJudge, type PairToJudge, pairsToJudge } from '../../core/llm/pairs-to-judge.ts';
import { withTreatment } from '../../core/llm/recipe.ts';
import { sourceOf } from '../../core/llm/sent-code.ts';
import { markedPairs } from '../marked-pairs.ts';
import type { Session } from '../session.ts';
import { type Errands, isAnothers, llmSource } from './errands.ts';
import type { JudgeScope, RunRequest } from './request.ts';

async function pairsIn(session: Session, scope: JudgeScope): Promise<PairToJudge[]> {
  const { dataset } = session;
  if (scope.kind === 'listed') {
    const labelled = splitPairs(dataset, await markedPairs(session), choicesSchema.parse({}));
    return listedPairsToJudge(dataset.fragments, dataset.pairs ? [dataset.pairs, labelled] : [labelled]);
  }
  if (scope.kind === 'top') {
    return pairsToJudge(dataset.fragments, [(await session.survey(scope.detector)).pairs], scope.count);
  }
  const [a, b] = [scope.a, scope.b].map((id) => Uint32Array.of(session.indexOf(id)));
  return pairsToJudge(dataset.fragments, [{ a, b }], 1);
}

export async function judgeErrands(session: Session, scope: JudgeScope, request: RunRequest): Promise<Errands> {
  const { choice, recipe } = request;
  const source = llmSource(choice, withTreatment(JUDGE_PROMPT_NAME, recipe));
  const errands = (await pairsIn(session, scope))
    .filter(({ key }) => scope.kind === 'pair' || isAnothers(session.explanations.get(key), source))
    .map(({ key, a, b }) => ({
      key,
      title: `${a.name ?? a.id} and ${b.name ?? b.id}`,
      isDone: session.explanations.get(key)?.status === 'done',
      draft: () => judgementDraft(sourceOf(a, session.dataset), sourceOf(b, session.dataset), recipe),
    }));
  return { errands, source };
}
