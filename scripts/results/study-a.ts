import { runTrial } from '../../src/core/evaluation/benchmark.ts';
import { asFine, numberCell, type Row, tableOf } from '../../src/core/evaluation/cells.ts';
import type { Table } from '../../src/core/evaluation/figure.ts';
import { runGrid } from '../../src/core/evaluation/grid.ts';
import { shapesOf } from '../../src/core/evaluation/shapes.ts';
import { asTable } from '../../src/core/evaluation/table-text.ts';
import { Trial } from '../../src/core/evaluation/trial.ts';
import { venn } from '../../src/core/evaluation/views/overlap.ts';
import { recordOf } from '../../src/core/evaluation/views/record.ts';
import { resultRow } from '../../src/core/evaluation/views/results.ts';
import { biasOf } from '../../src/core/evaluation/views/syntax-bias.ts';
import { demandNoFailure, NOT_RUN, type Setting } from './setting.ts';

const CHOICES = { split: 'auto', seed: 1, epochs: 6 } as const;

interface Method {
  readonly name: string;
  readonly detector?: string;
  /** Yoshioka's accuracies in percent, and rho by statements on similar pairs. */
  readonly study?: { readonly similar: number; readonly unrelated: number; readonly rho?: number };
}

const METHODS: readonly Method[] = [
  {
    name: 'Explain and embed, fine-tuned',
    detector: 'explain-tuned',
    study: { similar: 73.5, unrelated: 91, rho: -0.11 },
  },
  { name: 'Explain and embed, not fine-tuned', detector: 'explain' },
  { name: 'No masking', detector: 'explain:no masking', study: { similar: 70.5, unrelated: 90 } },
  { name: 'Boundaries first', study: { similar: 63.5, unrelated: 85 } },
  { name: 'Purpose first', study: { similar: 68, unrelated: 90.5 } },
  { name: 'LLM-direct', study: { similar: 74, unrelated: 94, rho: -0.34 } },
  { name: 'InferCode', detector: 'infercode', study: { similar: 60.5, unrelated: 75.5, rho: -0.31 } },
  { name: 'ASTNN', detector: 'astnn', study: { similar: 64.5, unrelated: 77.5, rho: -0.61 } },
  { name: 'Syntax', detector: 'syntax' },
  { name: 'Code embedding', detector: 'code-embedding' },
  { name: 'Behaviour', detector: 'behaviour' },
  { name: 'Combined', detector: 'combined' },
];

/** ASTNN is trained here, on the training pairs. The others come as they ship. */
async function trialOf({ open, wanted, job }: Setting): Promise<Trial> {
  const femp = await open('femp');
  const shipped = METHODS.flatMap(({ detector }) => (detector && detector !== 'astnn' ? detector : []));
  const { pairs, entrants } = await runTrial(femp, wanted(shipped), CHOICES, job);
  const [grid] = await runGrid([femp], wanted(['astnn']), CHOICES, job);
  const trained = grid.entrants.map((entrant) => ({ ...entrant, id: 'astnn' }));
  return new Trial(femp.name, femp.dataset, pairs, CHOICES, [...entrants, ...trained]);
}

export async function studyA(setting: Setting): Promise<Table[]> {
  const trial = await trialOf(setting);
  demandNoFailure([trial]);
  const entrantOf = (detector?: string) => trial.entrants.find(({ id }) => id === detector);

  const against = (kind: 'similar' | 'unrelated') => {
    const rows = METHODS.map(({ name, detector, study }): Row => {
      const entrant = entrantOf(detector);
      const ours = entrant && resultRow(trial, entrant, trial.slice(kind));
      return {
        Method: name,
        'Study, best on test': study ? numberCell(study[kind], (percent) => `${percent.toFixed(1)}%`) : '',
        'Ours, best on test': ours?.['Best on test: accuracy'] ?? NOT_RUN,
        'Ours, threshold from train': ours?.Accuracy,
        ...Object.fromEntries(
          ['recall_E', 'recall_I', 'Threshold', 'No score'].map((column) => [column, ours?.[column]]),
        ),
      };
    });
    return tableOf(`a-${kind}`, `Accuracy on equivalent against ${kind} pairs`, rows);
  };

  const shapes = await shapesOf(trial.dataset.fragments, setting.job);
  const similar = trial.kinds.filter(({ name }) => name === 'similar')[0];
  const bias = METHODS.flatMap(({ name, detector, study }): Row[] => {
    const entrant = entrantOf(detector);
    if (!entrant && !study?.rho) return [];
    const ours = entrant && biasOf(trial, entrant, similar, shapes).statements;
    const Study = study?.rho ? numberCell(study.rho, (rho) => rho.toFixed(2)) : '';
    return [
      {
        Method: name,
        Study,
        Ours: ours ? numberCell(ours.coefficient) : NOT_RUN,
        p: ours && numberCell(ours.p, asFine),
      },
    ];
  });

  const three = ['explain-tuned', 'infercode', 'astnn'].flatMap((detector) => entrantOf(detector) ?? []);
  const overlap = three.length > 1 ? [asTable(venn(trial, three, trial.slice('similar')))] : [];
  return [
    against('similar'),
    against('unrelated'),
    tableOf('a-bias', "Spearman's rho of the score with the difference in statements, on similar pairs", bias),
    ...overlap.map((table) => ({
      ...table,
      id: 'a-overlap',
      title: 'Who is right, on equivalent and similar pairs',
      note: undefined,
    })),
    { ...recordOf([trial]), id: 'a-record' },
  ];
}
