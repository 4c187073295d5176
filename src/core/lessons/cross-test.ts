import { Label, Split } from '../datasets/dataset.ts';
import { Analysis } from '../detectors/analysis.ts';
import type { CclearnerEvidence } from '../detectors/cclearner/evidence.ts';
import type { Job } from '../job.ts';
import { reaches } from '../pairs/survey.ts';
import type { TrainedModel } from '../training/model.ts';
import type { TrainingRequest } from '../training/train.ts';
import { withModel } from '../training/weights.ts';
import { SET_IDS, SETS, type SetId } from './set-names.ts';
import { pairSet } from './sets.ts';

type Setting = ConstructorParameters<typeof Analysis>[1];

const DETECTOR = 'cclearner';

/** How a model did on a set's held-out pairs. */
export interface Marks {
  readonly pairs: number;
  readonly missed: number;
  readonly falseAlarms: number;
}

/** The mean similarity in one class of tokens. */
interface ClassMeans {
  readonly name: string;
  readonly clones: number;
  readonly others: number;
}

export async function trainingRequest(id: SetId, seed: number): Promise<TrainingRequest> {
  const options = { epochs: 40, patience: 40, batchSize: 16, seed };
  return { detector: DETECTOR, trainedOn: SETS[id].name, ...(await pairSet(id)), options };
}

export async function crossTest(model: TrainedModel, setting: Setting, job: Job): Promise<Record<SetId, Marks>> {
  const marks = SET_IDS.map(async (id): Promise<[SetId, Marks]> => {
    const { subjects, pairs } = await pairSet(id);
    const scorer = await withModel(new Analysis(subjects, setting), model).scorer(DETECTOR, job);
    const scores = await scorer.score(pairs, job);
    const held = [...scores.keys()].filter((pair) => pairs.split[pair] === Split.test);
    const wrong = held.filter(
      (pair) => reaches(scores[pair], model.card.threshold) !== (pairs.label[pair] === Label.clone),
    );
    const missed = wrong.filter((pair) => pairs.label[pair] === Label.clone).length;
    return [id, { pairs: held.length, missed, falseAlarms: wrong.length - missed }];
  });
  return Object.fromEntries(await Promise.all(marks)) as Record<SetId, Marks>;
}

/** What a set shows the network: its inputs, averaged over the clones and over the other pairs. With a pair of each. */
export async function describeSet(id: SetId, setting: Setting, job: Job) {
  const { subjects, pairs } = await pairSet(id);
  const scorer = await new Analysis(subjects, setting).scorer(DETECTOR, job);
  const inputs = (await Promise.all(
    Array.from(pairs.a, (a, pair) => scorer.evidence(a, pairs.b[pair], job)),
  )) as CclearnerEvidence[];
  const mean = (place: number, label: number) => {
    const rows = inputs.filter((_, pair) => pairs.label[pair] === label);
    return rows.reduce((sum, row) => sum + row[place].similarity, 0) / rows.length;
  };
  const example = (label: number) => [pairs.a, pairs.b].map((side) => subjects[side[pairs.label.indexOf(label)]].code);
  return {
    classes: inputs[0].map(
      ({ name }, place): ClassMeans => ({
        name,
        clones: mean(place, Label.clone),
        others: mean(place, Label.nonClone),
      }),
    ),
    examples: { clone: example(Label.clone), other: example(Label.nonClone) },
  };
}
