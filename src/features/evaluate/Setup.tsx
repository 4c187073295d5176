import type { ReactNode } from 'react';
import type { Asked } from '../../engine/evaluate/api.ts';
import { useAddress } from './address.ts';
import { ChoicesButton } from './ChoicesButton.tsx';
import { useReport } from './use-report.ts';

interface Props {
  asked: Asked;
  hasSlices: boolean;
  /** Stands before the choice of pairs. */
  first?: ReactNode;
  children?: ReactNode;
}

/** The row of choices above a report on one data set. */
export function Setup({ asked, hasSlices, first, children }: Props) {
  const [{ slice }, change] = useAddress();
  const slices = useReport(asked).data?.slices ?? [];
  return (
    <div className="row">
      {first}
      {hasSlices && slices.length > 1 && (
        <select
          aria-label="Pairs"
          value={slice ?? slices[0].id}
          onChange={({ target }) => change({ slice: target.value })}
        >
          {slices.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      )}
      <ChoicesButton />
      {children}
    </div>
  );
}
