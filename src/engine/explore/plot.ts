import type { Pairs } from '../../core/datasets/dataset.ts';
import { SYNTAX } from '../../core/explore/pair-types.ts';
import { pairsToPlot } from '../../core/explore/plot.ts';
import type { Scope } from '../../core/explore/sieve.ts';
import { openExplorer, type Source } from './explorer.ts';

/** Either score is NaN where its detector abstains. */
export interface Plot extends Pairs {
  readonly syntactic: Float32Array;
  readonly functional: Float32Array;
  /** How many pairs the functional detector lists. */
  readonly listedCount: number;
}

export const plotApi = {
  /** `source` names the functional detector. */
  async plot(source: Source, scope: Scope): Promise<Plot> {
    const { session, explorer } = await openExplorer(source);
    const bySyntax = (await openExplorer({ ...source, detector: SYNTAX })).explorer;
    const listed = explorer.filtered(scope).listing.pairs;
    const { pairs, functionalScores } = pairsToPlot(
      listed,
      bySyntax.filtered(scope).listing.pairs,
      explorer.survey.size,
    );
    const known = functionalScores.length;
    const rest = { a: pairs.a.slice(known), b: pairs.b.slice(known) };
    const functional = Float32Array.from([
      ...functionalScores,
      ...(await session.scores(source.detector, 'plot', rest)),
    ]);
    return {
      ...pairs,
      functional,
      syntactic: await session.scores(SYNTAX, 'plot', pairs),
      listedCount: listed.a.length,
    };
  },
};
