import type { Card } from './model.ts';

const counted = (count: number, noun: string) => `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export function describeData({ trainedOn, fragments, clones, nonClones }: Card, isSelfSupervised = false): string {
  const pairs = isSelfSupervised ? '' : `${counted(clones, 'clone')} and ${counted(nonClones, 'non-clone')} among `;
  return `Trained on ${trainedOn}: ${pairs}${counted(fragments, 'fragment')}.`;
}

export function describeThreshold({ threshold, accuracy, heldOut }: Card): string {
  if (accuracy === undefined)
    return `Threshold ${threshold}, the detector's own: there were no labels to choose one on.`;
  return `Threshold ${threshold}, chosen on ${counted(heldOut, 'held-out pair')}, where it is ${(100 * accuracy).toFixed(1)}% accurate.`;
}
