import { expose } from 'comlink';
import { compareApi } from './compare.ts';
import { evaluateApi } from './evaluate.ts';
import { jobsApi } from './jobs.ts';
import { studyApi } from './study.ts';

// Every function here is async, and takes and gives values that survive structured cloning.
const engine = {
  jobs: jobsApi,
  study: studyApi,
  compare: compareApi,
  evaluate: evaluateApi,
};

export type Engine = typeof engine;

expose(engine);
