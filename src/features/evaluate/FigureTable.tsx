import { useState } from 'react';
import { Link, useSearchParams } from 'react-router';
import type { Cell, Table } from '../../core/evaluation/figure.ts';
import { isNumeric } from '../../core/evaluation/table-text.ts';
import { formatCount } from '../../core/format.ts';
import { pairPath } from '../study/paths.ts';
import { useStudy } from '../study/use-study.ts';
import { withChange } from './address.ts';

const FIRST_ROWS = 100;

interface Place {
  /** The study that the table's pairs are in. */
  readonly studyId: string;
  readonly parameters: URLSearchParams;
}

function content({ text, interval, isStrong, pairs, opens }: Cell, { studyId, parameters }: Place) {
  if (opens) return <Link to={pairPath(studyId, opens.a, opens.b, opens.detector)}>{text}</Link>;
  const figure = (
    <>
      {isStrong ? <strong>{text}</strong> : <span>{text}</span>}
      {interval && <small> {interval.text}</small>}
    </>
  );
  if (!pairs) return <span className="cell">{figure}</span>;
  return (
    <Link className="cell" title="List the pairs" to={`?${withChange(parameters, { pairs })}`}>
      {figure}
    </Link>
  );
}

const usePlace = (studyId?: string): Place => {
  const { id } = useStudy();
  return { studyId: studyId ?? id, parameters: useSearchParams()[0] };
};

export const CellView = ({ cell }: { cell: Cell }) => content(cell, usePlace());

export function FigureTable({ table, studyId }: { table: Table; studyId?: string }) {
  const place = usePlace(studyId);
  const [isWhole, setIsWhole] = useState(false);
  const rows = isWhole ? table.rows : table.rows.slice(0, FIRST_ROWS);
  const classes = table.columns.map((_, column) => (isNumeric(table, column) ? 'number' : undefined));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which the keyboard must be able to do too.
    <div className="figure-table" tabIndex={0}>
      <table>
        <thead>
          <tr>
            {table.columns.map((name, column) => (
              <th key={name} scope="col" className={classes[column]}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...rows.entries()].map(([at, row]) => (
            <tr key={at}>
              {table.columns.map((name, column) => (
                <td key={name} className={classes[column]}>
                  {content(row[column], place)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length < table.rows.length && (
        <button type="button" className="quiet small" onClick={() => setIsWhole(true)}>
          Show all {formatCount(table.rows.length)} rows
        </button>
      )}
    </div>
  );
}
