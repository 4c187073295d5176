import { ImageDown } from 'lucide-react';
import { detectorEntry } from '../../../core/detectors/registry.ts';
import { formatScore } from '../../../core/format.ts';
import { download } from '../../../ui/download.ts';
import { IconButton } from '../IconButton.tsx';
import { useExploration } from '../use-exploration.ts';
import { useInks } from './inks.ts';
import type { LegendEntry } from './Legend.tsx';
import { pngOf } from './png.ts';
import type { Draw, Surface } from './surface.ts';

export interface Drawing {
  name: string;
  /** Goes above the picture in its PNG. */
  caption: string;
  surface: Surface;
  draw: Draw;
  legend: readonly LegendEntry[];
}

export function SaveButton({ name, caption, surface, draw, legend }: Drawing) {
  const { study, source, threshold } = useExploration();
  const inks = useInks();
  const save = async () => {
    const heading = `${study.name}: ${detectorEntry(source.detector).name}, threshold ${formatScore(threshold)}`;
    const png = await pngOf(draw, surface.size, [heading, caption], legend, inks);
    download(png, `${study.name} ${source.detector} ${name}.png`);
  };
  return <IconButton icon={ImageDown} label={`Save the ${name} as PNG`} onClick={save} />;
}
