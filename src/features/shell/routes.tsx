import { useQuery } from '@tanstack/react-query';
import { type ComponentType, createElement } from 'react';
import { Navigate, Route, Routes } from 'react-router';
import { Busy } from '../../ui/Busy.tsx';
import { HomeScreen } from '../home/HomeScreen.tsx';
import { StudyRoute } from '../study/StudyProvider.tsx';

/** Each screen but Home is fetched when it is first opened. Suspense would show its fallback for 300 ms at least. */
function Fetched({ name, load }: { name: string; load: () => Promise<Record<string, ComponentType>> }) {
  const { data } = useQuery({ queryKey: ['screen', name], queryFn: load, gcTime: Infinity, throwOnError: true });
  if (data) return createElement(data[name]);
  return (
    <div className="screen">
      <Busy label="Opening the screen…" />
    </div>
  );
}

function screen<Name extends string>(name: Name, load: () => Promise<Record<NoInfer<Name>, ComponentType>>) {
  return <Fetched name={name} load={load} />;
}

const SCREENS = {
  compare: screen('PasteScreen', () => import('../compare/PasteScreen.tsx')),
  learn: screen('LearnScreen', () => import('../learn/LearnScreen.tsx')),
  studies: screen('StudiesScreen', () => import('../studies/StudiesScreen.tsx')),
  open: screen('OpenByUrl', () => import('../studies/OpenByUrl.tsx')),
  settings: screen('SettingsScreen', () => import('../settings/SettingsScreen.tsx')),
};

const STUDY_SCREENS = {
  compare: screen('CompareScreen', () => import('../compare/CompareScreen.tsx')),
  evaluate: screen('EvaluateScreen', () => import('../evaluate/EvaluateScreen.tsx')),
  train: screen('TrainScreen', () => import('../training/TrainScreen.tsx')),
  explore: screen('ExploreScreen', () => import('../explore/ExploreScreen.tsx')),
  files: screen('FilesScreen', () => import('../import/FilesScreen.tsx')),
  explanations: screen('ExplanationsScreen', () => import('../explain/ExplanationsScreen.tsx')),
};

const routesTo = (screens: Record<string, React.ReactNode>) =>
  Object.entries(screens).map(([path, element]) => <Route key={path} path={path} element={element} />);

export function AppRoutes() {
  return (
    <Routes>
      <Route index element={<HomeScreen />} />
      {routesTo(SCREENS)}
      <Route path="study/:studyId" element={<StudyRoute />}>
        <Route index element={<Navigate to="explore" replace />} />
        {routesTo(STUDY_SCREENS)}
      </Route>
      <Route path="*" element={<Navigate to="/" replace />} />
    </Routes>
  );
}
