import type { Region } from '../../../../core/code/language-ids.ts';
import type { Both, SyntaxEvidence } from '../../../../core/detectors/syntax/evidence.ts';
import type { Highlight } from '../../../../ui/code/CodeView.tsx';

export type SideName = keyof Both<unknown>;

/** Something to look at: on both sides, or on one. */
export interface Mark extends Partial<Both<Region>> {
  readonly kind: 'block' | 'changed' | 'removed' | 'added';
  readonly label: string;
  readonly className: string;
}

const COLOURS = 5;

export function marksOf({ blocks, changed, removed, added }: SyntaxEvidence): Record<'blocks' | 'edits', Mark[]> {
  const edit = (kind: Mark['kind'], label: string, regions: Partial<Both<Region>>) => ({
    kind,
    label,
    className: `syntax-${kind}`,
    ...regions,
  });
  return {
    blocks: blocks.map(({ a, b }, index) => ({
      kind: 'block',
      label: `Block ${index + 1}`,
      className: `syntax-block syntax-colour-${index % COLOURS}`,
      a,
      b,
    })),
    edits: [
      ...changed.map((regions) => edit('changed', 'Changed', regions)),
      ...removed.map((a) => edit('removed', 'Removed', { a })),
      ...added.map((b) => edit('added', 'Added', { b })),
    ],
  };
}

export function highlightsOn(
  side: SideName,
  marks: readonly Mark[],
  { template, boilerplate }: SyntaxEvidence,
  current?: Mark,
): Highlight[] {
  return [
    ...template[side].map((region) => ({ ...region, className: 'syntax-template', title: 'Template code' })),
    ...boilerplate[side].map((region) => ({ ...region, className: 'syntax-boilerplate', title: 'Boilerplate' })),
    ...marks.flatMap((mark) => {
      const region = mark[side];
      return region
        ? [{ ...region, className: `${mark.className}${mark === current ? ' syntax-current' : ''}`, title: mark.label }]
        : [];
    }),
  ];
}

export function markAt(side: SideName, marks: readonly Mark[], offset: number): Mark | undefined {
  return marks.find(({ [side]: region }) => region && region.start <= offset && offset <= region.end);
}

/** The block `by` places on from the current one, round the ends. */
export function stepFrom(blocks: readonly Mark[], current: Mark | undefined, by: 1 | -1): Mark | undefined {
  const index = current ? blocks.indexOf(current) : -1;
  return blocks.at(index < 0 ? Math.min(0, by) : (index + by) % blocks.length);
}
