import { type ComponentType, lazy } from 'react';
import { Navigate, Route, Routes } from 'react-router';
import { HomeScreen } from '../home/HomeScreen.tsx';
import { StudyRoute } from '../study/StudyProvider.tsx';

/** Each screen but Home is fetched when it is first opened. */
function screen<Name extends string>(name: Name, load: () => Promise<Record<NoInfer<Name>, ComponentType>>) {
  const Loaded: ComponentType = lazy(async () => ({ default: (await load())[name] as ComponentType }));
  return <Loaded />;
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
