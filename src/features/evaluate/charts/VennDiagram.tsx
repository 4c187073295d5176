import type { Venn } from '../../../core/evaluation/figure.ts';
import type { PairQuery } from '../../../core/evaluation/pair-query.ts';
import { formatCount } from '../../../core/format.ts';
import { colourOf } from './inks.ts';
import './charts.css';

/** Pairs of x and y in a box of 440 by 320: the circles' centres, their names, and the count of each region. */
const TWO = {
  radius: 105,
  circles: [165, 165, 275, 165],
  names: [110, 44, 330, 44],
  counts: [390, 295, 115, 170, 325, 170, 220, 170],
};
const THREE = {
  radius: 88,
  circles: [172, 120, 268, 120, 220, 202],
  names: [110, 22, 330, 22, 220, 310],
  counts: [390, 275, 132, 108, 308, 108, 220, 96, 220, 252, 168, 184, 272, 184, 220, 152],
};

export function VennDiagram({
  venn: { sets, regions, title },
  onPick,
}: {
  venn: Venn;
  onPick: (pairs: PairQuery) => void;
}) {
  const { radius, circles, names, counts } = sets.length === 2 ? TWO : THREE;
  const place = (list: readonly number[], at: number) => ({ x: list[2 * at], y: list[2 * at + 1] });
  return (
    <svg className="venn" viewBox="0 0 440 320" textAnchor="middle" aria-label={title}>
      {sets.map((name, set) => (
        <g key={name}>
          <circle
            cx={circles[2 * set]}
            cy={circles[2 * set + 1]}
            r={radius}
            fill={colourOf(set)}
            fillOpacity={0.16}
            stroke={colourOf(set)}
            strokeWidth={1.5}
          />
          <text {...place(names, set)} fill={colourOf(set)} fontWeight={600}>
            {name}
          </text>
        </g>
      ))}
      {[...regions.entries()].map(([region, { count, pairs }]) => (
        // biome-ignore lint/a11y/useSemanticElements: SVG has no button.
        <g
          key={region}
          role="button"
          tabIndex={0}
          aria-label={
            region === 0
              ? undefined
              : `${formatCount(count)} right by ${sets.filter((_, set) => region & (1 << set)).join(' and ')}`
          }
          onClick={() => onPick(pairs)}
          onKeyDown={({ key }) => key === 'Enter' && onPick(pairs)}
        >
          <circle cx={counts[2 * region]} cy={counts[2 * region + 1] - 5} r={26} fill="transparent" />
          <text {...place(counts, region)} fill="var(--ink)" fontSize={15}>
            {region === 0 && 'None: '}
            {formatCount(count)}
          </text>
        </g>
      ))}
    </svg>
  );
}
