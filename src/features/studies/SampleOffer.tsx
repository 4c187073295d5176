import { SampleButton } from './SampleButton.tsx';

export function SampleOffer() {
  return (
    <div className="row">
      <SampleButton />
      <span className="hint">
        Functions in seven languages, with model-written explanations and model-labelled pairs. No key or model needed.
      </span>
    </div>
  );
}
