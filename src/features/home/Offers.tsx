import { GraduationCap } from 'lucide-react';
import { Link } from 'react-router';
import { SampleButton } from '../studies/SampleButton.tsx';

export function Offers() {
  return (
    <>
      <div className="row">
        <SampleButton />
        <Link className="button" to="/learn">
          <GraduationCap /> Learn the clone types
        </Link>
      </div>
      <span className="hint">
        Neither needs a key. The sample has seven languages, model-written explanations and model-labelled pairs.
      </span>
    </>
  );
}
