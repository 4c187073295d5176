import { useState } from 'react';
import { studyDetectors } from '../../core/detectors/registry.ts';
import type { Asked } from '../../engine/evaluate/api.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { WhenDetectorIsReady } from '../study/DetectorPicker.tsx';
import { useEngineAction } from '../study/use-engine.ts';
import { useDetector, useStudy, useThreshold } from '../study/use-study.ts';
import { useAddress } from './address.ts';
import { OutsideScores } from './OutsideScores.tsx';
import { ReportView } from './ReportView.tsx';
import { Setup } from './Setup.tsx';
import { ThresholdCard } from './ThresholdCard.tsx';
import { useAsked, useOutsideTools, useReport } from './use-report.ts';

function AtThreshold({ asked, threshold, onMove }: { asked: Asked; threshold?: number; onMove: (to: number) => void }) {
  const shown = useReport(asked).data;
  const current = threshold ?? shown?.chosen ?? shown?.domain[0] ?? 0;
  return (
    <ReportView asked={asked} marker={current}>
      {shown && <ThresholdCard asked={asked} shown={shown} threshold={current} onMove={onMove} />}
    </ReportView>
  );
}

/** It shares its threshold with the study's other screens. */
function OwnDetector({ asked }: { asked: Asked }) {
  const [threshold, move] = useThreshold(asked.entrants[0]);
  // The shared threshold has three decimals, and one from training may need more.
  const [exact, setExact] = useState(threshold);
  const onMove = (to: number) => {
    setExact(to);
    move(to);
  };
  return (
    <WhenDetectorIsReady>
      <AtThreshold
        asked={asked}
        threshold={Math.abs(exact - threshold) <= 0.0005 ? exact : threshold}
        onMove={onMove}
      />
    </WhenDetectorIsReady>
  );
}

function OutsideTool({ asked }: { asked: Asked }) {
  const [threshold, move] = useState<number>();
  return <AtThreshold asked={asked} threshold={threshold} onMove={move} />;
}

function Chosen({ tools }: { tools: readonly { id: string; name: string }[] }) {
  const study = useStudy();
  const [address, change] = useAddress();
  const [detector] = useDetector();
  const remember = useEngineAction((api, id: string) => api.study.setViewSettings(study.id, { detector: id }));
  const tool = tools.find(({ id }) => id === address.tool)?.id;
  const asked = useAsked([tool ?? detector]);
  const choose = (id: string) => {
    if (tools.some((each) => each.id === id)) return change({ tool: id });
    remember.mutate(id);
    change({ tool: undefined, detector: id });
  };
  const picker = (
    <select aria-label="Detector" value={tool ?? detector} onChange={({ target }) => choose(target.value)}>
      {[...studyDetectors(study.settings.detectors), ...tools].map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  );
  return (
    <>
      <Setup asked={asked} hasSlices first={picker}>
        <OutsideScores onAdded={(id) => change({ tool: id })} />
      </Setup>
      {tool ? <OutsideTool key={tool} asked={asked} /> : <OwnDetector key={detector} asked={asked} />}
    </>
  );
}

export function DetectorView() {
  return <Loaded query={useOutsideTools()}>{(tools) => <Chosen tools={tools} />}</Loaded>;
}
