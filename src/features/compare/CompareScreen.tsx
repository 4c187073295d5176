import { Pencil } from 'lucide-react';
import { Navigate, useNavigate, useSearchParams } from 'react-router';
import { ErrorNotice } from '../../ui/Notice.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { useEngineAction } from '../study/use-engine.ts';
import { useStudy } from '../study/use-study.ts';
import { PairView } from './PairView.tsx';
import { loadPasted } from './use-pasted-pair.ts';

export function CompareScreen() {
  const study = useStudy();
  const navigate = useNavigate();
  const [parameters] = useSearchParams();
  const [a, b] = [parameters.get('a'), parameters.get('b')];
  const edit = useEngineAction(async (api, ids: string[]) => {
    const [left, right] = await api.compare.fragments(study.id, ids);
    loadPasted([
      { code: left.code, language: left.language },
      { code: right.code, language: right.language },
    ]);
    navigate('/compare');
  });
  if (a === null || b === null) return <Navigate to="/compare" replace />;
  const actions = (
    <button type="button" onClick={() => edit.mutate([a, b])}>
      <Pencil /> Edit a copy
    </button>
  );
  return (
    <Screen title="Compare" question="Are these two the same?" actions={actions}>
      <ErrorNotice error={edit.error} />
      <PairView key={JSON.stringify([a, b])} a={a} b={b} />
    </Screen>
  );
}
