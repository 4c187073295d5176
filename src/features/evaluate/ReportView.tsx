import { FolderDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Answer, Report } from '../../core/evaluation/figure.ts';
import type { Asked } from '../../engine/evaluate/api.ts';
import { download } from '../../ui/download.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { studyPath } from '../study/paths.ts';
import { useStudy } from '../study/use-study.ts';
import { useAddress } from './address.ts';
import { FigureCard } from './FigureCard.tsx';
import { CellView } from './FigureTable.tsx';
import { zipOf } from './files.ts';
import { PairsDialog } from './PairsDialog.tsx';
import { useReport } from './use-report.ts';
import './report.css';

interface Props {
  asked: Asked;
  busy?: string;
  /** The threshold to draw on the charts that show one. */
  marker?: number;
  /** Cards that come before the report's figures. */
  children?: ReactNode;
}

function AnswerCard({ answer: { label, cell, details } }: { answer: Answer }) {
  return (
    <section className="card answer" aria-label={label}>
      <h2>{label}</h2>
      <CellView cell={cell} />
      {details.map((detail) => (
        <p key={detail} className="hint">
          {detail}
        </p>
      ))}
    </section>
  );
}

function Body({ report, asked, marker, children }: Props & { report: Report }) {
  const { name } = useStudy();
  const [{ pairs }] = useAddress();
  const { answers, method, warnings, figures, record } = report;
  const saveAll = async () => download(await zipOf(report), `${name} ${asked.view}.zip`);
  return (
    <>
      <div className="answers">
        {answers.map((answer) => (
          <AnswerCard key={answer.label} answer={answer} />
        ))}
      </div>
      <p className="hint">{method}</p>
      {warnings.length > 0 && (
        <Notice tone="warn">
          <div className="stack">
            {warnings.map((warning) => (
              <p key={warning}>{warning}</p>
            ))}
          </div>
        </Notice>
      )}
      <div className="figure-grid">
        {figures.length > 0 && children}
        {figures.map((figure) => (
          <FigureCard
            key={figure.id}
            figure={figure}
            record={record}
            marker={'showsThreshold' in figure ? marker : undefined}
          />
        ))}
      </div>
      <details className="record">
        <summary>{record.title}</summary>
        <FigureCard figure={record} record={record} />
      </details>
      <div className="row">
        <button type="button" onClick={saveAll}>
          <FolderDown /> Export this view
        </button>
        <span className="hint">
          Every chart as SVG and PNG, every table as CSV, Markdown and LaTeX, and the record.
        </span>
      </div>
      {pairs && <PairsDialog key={JSON.stringify(pairs)} asked={asked} query={pairs} />}
    </>
  );
}

export function ReportView(props: Props) {
  const { id } = useStudy();
  const query = useReport(props.asked);
  if (query.error?.name === 'NoLabels') {
    const explore = (
      <Link className="button primary" to={studyPath(id, 'explore')}>
        Mark pairs in Explore
      </Link>
    );
    return (
      <EmptyState title="This needs labels of both kinds" actions={explore}>
        {query.error.message}
      </EmptyState>
    );
  }
  return (
    <Loaded query={query} label={props.busy ?? 'Scoring the labelled pairs…'}>
      {({ report }) => <Body {...props} report={report} />}
    </Loaded>
  );
}
