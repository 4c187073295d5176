import { exportApi } from './export.ts';
import { listsApi } from './lists.ts';
import { mapApi } from './map.ts';
import { matrixApi } from './matrix.ts';
import { plotApi } from './plot.ts';
import { searchApi } from './search.ts';
import { summaryApi } from './summary.ts';

export const exploreApi = {
  ...summaryApi,
  ...listsApi,
  ...matrixApi,
  ...mapApi,
  ...plotApi,
  ...searchApi,
  ...exportApi,
};
