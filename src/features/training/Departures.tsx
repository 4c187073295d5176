import { detectorEntry } from '../../core/detectors/registry.ts';

export function Departures({ detector }: { detector: string }) {
  const departures = detectorEntry(detector).training?.departures ?? [];
  if (departures.length === 0) return null;
  return (
    <details className="hint">
      <summary>How it differs from the published method</summary>
      <ul>
        {departures.map((departure) => (
          <li key={departure}>{departure}</li>
        ))}
      </ul>
    </details>
  );
}
