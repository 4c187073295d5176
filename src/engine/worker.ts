import { expose } from 'comlink';
import { type Change, onChange } from '../storage/changes.ts';
import { behaviourApi } from './behaviour/api.ts';
import { compareApi } from './compare.ts';
import { modelsApi } from './embedding/api.ts';
import { evaluateApi } from './evaluate/api.ts';
import { explainApi } from './explain/api.ts';
import { exploreApi } from './explore/api.ts';
import { importApi } from './import/api.ts';
import { jobsApi } from './jobs.ts';
import { learnApi } from './learn/api.ts';
import { libraryApi } from './library/api.ts';
import { privacyApi } from './privacy.ts';
import { reportApi } from './report/api.ts';
import { studyApi } from './study.ts';
import { trainingApi } from './training/api.ts';

// Every function here is async, and takes and gives values that survive structured cloning.
const engine = {
  watchChanges: async (listener: (change: Change) => void) => void onChange(listener),
  jobs: jobsApi,
  study: studyApi,
  library: libraryApi,
  privacy: privacyApi,
  import: importApi,
  compare: compareApi,
  behaviour: behaviourApi,
  evaluate: evaluateApi,
  explore: exploreApi,
  report: reportApi,
  models: modelsApi,
  explain: explainApi,
  learn: learnApi,
  training: trainingApi,
};

export type Engine = typeof engine;

expose(engine);
