// The figures of Fuke, Fujiwara, Yoshida, Choi and Inoue. A key is the set trained on, then the set tested on.

type ByDetector<T> = Readonly<Record<string, T | undefined>>;

/** F1 / MCC, with a dash for one that the study does not give. */
export const GRID: Readonly<Record<string, ByDetector<string>>> = {
  'bcb bcb': { cclearner: '0.93 / –', astnn: '0.939 / 0.891', codebert: '0.896 / 0.881' },
  'bcb gcj': { cclearner: '0.109 / 0.159', astnn: '0.667 / 0.028', codebert: '0.630 / 0.099' },
  'bcb codenet': { cclearner: '0.357 / 0.296', astnn: '0.663 / 0.013', codebert: '0.651 / 0.061' },
  'gcj bcb': { cclearner: '0.116 / 0.085', astnn: '0.372 / 0.001', codebert: '0.608 / 0.004' },
  'gcj gcj': { cclearner: '0.566 / 0.340', astnn: '0.522 / 0.463', codebert: '0.998 / 0.997' },
  'gcj codenet': { cclearner: '– / 0.293', astnn: '– / 0.247', codebert: '– / 0.415' },
  'codenet bcb': { cclearner: '0.087 / 0.050', astnn: '0.090 / -0.150', codebert: '0.651 / 0.004' },
  'codenet gcj': { cclearner: '– / 0.166', astnn: '– / 0.121', codebert: '– / 0.252' },
  'codenet codenet': { cclearner: '0.572 / 0.318', astnn: '0.481 / 0.434', codebert: '0.999 / 0.998' },
};

export const TYPES = ['T1', 'T2', 'ST3', 'MT3', 'T4'];

/** MCC on BigCloneBench for each of `TYPES`, by the set trained on. */
export const BY_TYPE: ByDetector<ByDetector<readonly number[]>> = {
  gcj: { cclearner: [0.961, 0.853, 0.626, 0.462, 0.075], astnn: [0.713, 0.517, 0.518, 0.174, -0.006] },
  codenet: { cclearner: [0.967, 0.911, 0.699, 0.281, 0.041], astnn: [0.851, 0.687, 0.456, 0.013, -0.159] },
};

export const MEDIAN_JACCARD: ByDetector<number> = {
  'bcb T1': 1,
  'bcb T2': 0.929,
  'bcb ST3': 0.705,
  'bcb MT3': 0.418,
  'bcb T4': 0.213,
  'bcb non-clones': 0.195,
  'gcj clones': 0.463,
  'gcj non-clones': 0.388,
  'codenet clones': 0.583,
  'codenet non-clones': 0.463,
};

export const SHARED_VOCABULARY: ByDetector<number> = { 'bcb gcj': 0.19, 'bcb codenet': 0.15, 'gcj codenet': 0.25 };
