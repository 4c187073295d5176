import { Download } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { memo } from 'react';
import type { Figure, Table } from '../../core/evaluation/figure.ts';
import { download } from '../../ui/download.ts';
import { useStudy } from '../study/use-study.ts';
import { useAddress } from './address.ts';
import { Plot } from './charts/Plot.tsx';
import { VennDiagram } from './charts/VennDiagram.tsx';
import { FigureTable } from './FigureTable.tsx';
import { filesOf } from './files.ts';

const NARROW_COLUMNS = 4;

interface Props {
  figure: Figure;
  record: Table;
  marker?: number;
  /** Whether it shares a row with another card. By default charts do. */
  isHalf?: boolean;
}

function ExportMenu({ figure, record }: Props) {
  const { name: study } = useStudy();
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger className="quiet small muted" aria-label={`Export: ${figure.title}`} title="Export">
        <Download />
      </DropdownMenu.Trigger>
      <DropdownMenu.Content className="card export-menu" align="end">
        {filesOf(figure, record).map(({ format, name, make }) => (
          <DropdownMenu.Item key={format} onSelect={async () => download(await make(), `${study} ${name}`)}>
            {format}
          </DropdownMenu.Item>
        ))}
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  );
}

export const FigureCard = memo(function FigureCard({ figure, record, marker, isHalf }: Props) {
  const [, change] = useAddress();
  const isWide =
    figure.kind === 'table' ? !isHalf && figure.columns.length > NARROW_COLUMNS : figure.id === 'time-model';
  return (
    <section
      className="card stack figure"
      aria-label={figure.title}
      data-figure={figure.id}
      data-wide={isWide || undefined}
    >
      <header>
        <h2>{figure.title}</h2>
        <ExportMenu figure={figure} record={record} />
      </header>
      {figure.kind === 'table' ? (
        <FigureTable table={figure} />
      ) : figure.kind === 'venn' ? (
        <VennDiagram venn={figure} onPick={(pairs) => change({ pairs })} />
      ) : (
        <Plot chart={figure} marker={marker} onPick={({ pairs }) => pairs && change({ pairs })} />
      )}
      {figure.note && <p className="hint">{figure.note}</p>}
    </section>
  );
});
