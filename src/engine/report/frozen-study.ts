import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import type { Dataset } from '../../core/datasets/dataset.ts';
import type { Chart } from '../../core/evaluation/figure.ts';
import type { MarkedPair } from '../../core/evaluation/labelled-pairs.ts';
import type { Confusion } from '../../core/evaluation/metrics.ts';
import type { Survey } from '../../core/pairs/survey.ts';
import { decodePiece, encodePiece } from '../../storage/study-file/pieces.ts';
import type { StudySettings } from '../../storage/study-settings.ts';

export interface ReportOptions {
  readonly detector: string;
  readonly threshold: number;
  /** Explanations give code away, so they go in only with it. */
  readonly hasCode: boolean;
  readonly replacesNames: boolean;
}

/** The detector on the study's labelled test pairs. */
export interface LabelledCurves {
  readonly warnings: readonly string[];
  readonly charts: readonly Chart[];
  /** At the lowest score of each of the histogram's bins. */
  readonly confusions: readonly Confusion[];
}

/** All that a report holds. */
export interface FrozenStudy extends ReportOptions {
  readonly name: string;
  readonly madeAt: number;
  readonly settings: StudySettings;
  /** Without code, a fragment has a full stop for each of its lines. */
  readonly dataset: Dataset;
  readonly marks: readonly MarkedPair[];
  readonly survey: Survey;
  /** For each of the survey's pairs, an index into `PAIR_TYPES`, or -1. */
  readonly types: Int8Array;
  /** For the detector and for syntax: the reason, by the index of each fragment that has no score. */
  readonly abstentions: Record<string, Partial<Record<number, string>>>;
  readonly curves?: LabelledCurves;
}

/** As base64, in which no text of the user's can end the element that holds it. */
export async function packStudy(study: FrozenStudy): Promise<string> {
  const { json, arrays } = encodePiece(study);
  const joined = await new Blob(arrays as Uint8Array<ArrayBuffer>[]).arrayBuffer();
  return btoa(strFromU8(zipSync({ json, arrays: new Uint8Array(joined) }), true));
}

export function unpackStudy(packed: string): FrozenStudy {
  const { json, arrays } = unzipSync(strToU8(atob(packed), true));
  return decodePiece(json, arrays) as FrozenStudy;
}
