import { Pencil } from 'lucide-react';
import { Navigate, useNavigate, useSearchParams } from 'react-router';
import { Screen } from '../../ui/Screen.tsx';
import { PairActions } from '../learn/own/PairActions.tsx';
import { PairView } from './PairView.tsx';
import { useFragmentPair } from './use-comparison.ts';
import { loadPasted } from './use-pasted-pair.ts';

function Actions({ a, b }: { a: string; b: string }) {
  const navigate = useNavigate();
  const { data } = useFragmentPair(a, b);
  const pair =
    data &&
    ([
      { code: data.a.code, language: data.a.language },
      { code: data.b.code, language: data.b.language },
    ] as const);
  const edit = () => {
    if (pair) loadPasted(pair);
    navigate('/compare');
  };
  return (
    <>
      <button type="button" disabled={!pair} onClick={edit}>
        <Pencil /> Edit a copy
      </button>
      <PairActions pair={pair} />
    </>
  );
}

export function CompareScreen() {
  const [parameters] = useSearchParams();
  const [a, b] = [parameters.get('a'), parameters.get('b')];
  if (a === null || b === null) return <Navigate to="/compare" replace />;
  return (
    <Screen title="Compare" question="Are these two the same?" actions={<Actions a={a} b={b} />}>
      <PairView key={JSON.stringify([a, b])} a={a} b={b} />
    </Screen>
  );
}
