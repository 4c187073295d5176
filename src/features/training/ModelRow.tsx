import type { ReactNode } from 'react';
import { detectorEntry } from '../../core/detectors/registry.ts';
import { describeData, describeThreshold } from '../../core/training/describe.ts';
import type { Card } from '../../core/training/model.ts';

interface Props {
  title: ReactNode;
  card: Card;
  isInUse?: boolean;
  onUse: () => void;
  children?: ReactNode;
}

export function ModelRow({ title, card, isInUse, onUse, children }: Props) {
  const options = Object.entries(card.options).map(([key, value]) => `${key} ${value}`);
  return (
    <li className="trained-model">
      <div>
        {title}
        <p className="hint">
          {describeData(card, detectorEntry(card.detector).training?.isSelfSupervised)} {describeThreshold(card)}
        </p>
        <p className="hint">{options.join(' · ')}</p>
      </div>
      <div className="row">
        {isInUse ? (
          <span className="badge good">In use</span>
        ) : (
          <button type="button" className="small" onClick={onUse}>
            Use
          </button>
        )}
        {children}
      </div>
    </li>
  );
}
