import { LANGUAGE_NAMES } from '../code/language-ids.ts';
import type { Subject } from '../detectors/detector.ts';
import { counted, formatPercent } from '../format.ts';
import type { Card } from './model.ts';
import type { CurvePoint } from './trainer.ts';

export function describeData({ trainedOn, fragments, clones, nonClones }: Card, isSelfSupervised = false): string {
  const pairs = isSelfSupervised ? '' : `${counted(clones, 'clone')} and ${counted(nonClones, 'non-clone')} among `;
  return `Trained on ${trainedOn}: ${pairs}${counted(fragments, 'fragment')}.`;
}

export function describeThreshold({ threshold: exact, accuracy, heldOut }: Card): string {
  const threshold = Number(exact.toPrecision(4));
  if (accuracy === undefined)
    return `Threshold ${threshold}, the detector's own: there were no labels of both kinds to choose one on.`;
  return `Threshold ${threshold}, chosen on ${counted(heldOut, 'held-out pair')}, where it is ${formatPercent(accuracy)} accurate.`;
}

/** For a scorer's notes: where its model comes from, and which of the subjects' languages are new to it. */
export function notesOn(card: Card, subjects: readonly Subject[], isSelfSupervised = false): string[] {
  const languages = new Set(subjects.flatMap(({ language }) => language ?? []));
  const unseen = [...languages]
    .filter((language) => !card.languages.includes(language))
    .map((id) => LANGUAGE_NAMES[id]);
  const warning = `It saw no ${new Intl.ListFormat('en', { type: 'disjunction' }).format(unseen)} in training.`;
  return [describeData(card, isSelfSupervised), ...(unseen.length > 0 ? [warning] : [])];
}

/** The epoch whose weights the loop keeps. */
export function bestPoint(curve: readonly CurvePoint[]): CurvePoint | undefined {
  const validated = curve.filter(({ epoch, validationLoss }) => epoch > 0 && validationLoss !== undefined);
  return validated.sort((one, other) => Number(one.validationLoss) - Number(other.validationLoss))[0];
}

export function describeRun({ curve, options }: Card): string {
  const last = curve.at(-1)?.epoch ?? 0;
  const ending =
    last < Number(options.epochs) ? `Stopped early, after epoch ${last}` : `Ran for ${counted(last, 'epoch')}`;
  return `${ending}, and kept the weights of epoch ${bestPoint(curve)?.epoch}, which had the lowest validation loss.`;
}
