import {
  ChartSpline,
  Columns2,
  Dumbbell,
  Files,
  GraduationCap,
  Grid3x3,
  House,
  Library,
  type LucideIcon,
  MessageSquareText,
  Settings,
} from 'lucide-react';
import { Link, NavLink } from 'react-router';
import { studyPath } from '../study/paths.ts';
import { useStudyRow } from '../study/StudyProvider.tsx';
import { useLastStudy } from '../study/use-study.ts';

function RailLink({ to, icon: Icon, label }: { to: string; icon: LucideIcon; label: string }) {
  return (
    <NavLink to={to} end>
      <Icon />
      <span>{label}</span>
    </NavLink>
  );
}

export function Rail() {
  const study = useStudyRow(useLastStudy(({ id }) => id));
  return (
    <nav className="rail" aria-label="Screens">
      <Link to="/" className="brand">
        <img src="icon.svg" alt="" width={26} height={26} />
        Clonescope
      </Link>
      <RailLink to="/" icon={House} label="Home" />
      <RailLink to="/compare" icon={Columns2} label="Compare" />
      <RailLink to="/learn" icon={GraduationCap} label="Learn" />
      {study.isSuccess && (
        <div className="rail-study">
          <p className="hint clipped" title={study.data.name}>
            {study.data.name}
          </p>
          <RailLink to={studyPath(study.data.id, 'explore')} icon={Grid3x3} label="Explore" />
          <RailLink to={studyPath(study.data.id, 'evaluate')} icon={ChartSpline} label="Evaluate" />
          <RailLink to={studyPath(study.data.id, 'train')} icon={Dumbbell} label="Train" />
          <RailLink to={studyPath(study.data.id, 'explanations')} icon={MessageSquareText} label="Explanations" />
          <RailLink to={studyPath(study.data.id, 'files')} icon={Files} label="Files" />
        </div>
      )}
      <div className="rail-end">
        <RailLink to="/studies" icon={Library} label="Studies" />
        <RailLink to="/settings" icon={Settings} label="Settings" />
      </div>
    </nav>
  );
}
