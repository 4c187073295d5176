// In a report this stands in for engine/client.ts (see scripts/report-page.ts). It answers in the page.
import { create } from 'zustand';
import { listsApi } from '../../../engine/explore/lists.ts';
import { matrixApi } from '../../../engine/explore/matrix.ts';
import { summaryApi } from '../../../engine/explore/summary.ts';
import type { ViewSettings } from '../../../storage/study-settings.ts';
import { frozen } from './frozen.ts';

export const useViewSettings = create<ViewSettings>(() => frozen.settings.view);

const api = {
  explore: { ...summaryApi, ...listsApi, ...matrixApi },
  study: { setViewSettings: async (_studyId: string, patch: Partial<ViewSettings>) => useViewSettings.setState(patch) },
};

export const engine = () => api;
