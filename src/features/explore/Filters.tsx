import { X } from 'lucide-react';
import { LANGUAGE_NAMES } from '../../core/code/language-ids.ts';
import { PAIR_TYPES, typeAsClone } from '../../core/explore/pair-types.ts';
import { counted, formatCount } from '../../core/format.ts';
import { Checkbox } from '../../ui/Field.tsx';
import { ErrorNotice } from '../../ui/Notice.tsx';
import { useEngineAction } from '../study/use-engine.ts';
import { Choice } from './Choice.tsx';
import { DraftInput } from './DraftInput.tsx';
import { TYPE_NAMES } from './type-names.ts';
import { useExploration } from './use-exploration.ts';

const NO_FILTERS = { type: undefined, language: undefined, minLines: undefined, maxLines: undefined, path: undefined };

function LinesInput({ bound, label }: { bound: 'minLines' | 'maxLines'; label: string }) {
  const { address, change } = useExploration();
  return (
    <DraftInput
      className="small lines"
      type="number"
      min={1}
      aria-label={label}
      placeholder={bound.slice(0, 3)}
      value={String(address[bound] ?? '')}
      onCommit={(text) => change({ [bound]: text }, 'replace')}
    />
  );
}

function SameFolder() {
  const { study } = useExploration();
  const ignore = useEngineAction((api, ignoreSameFolder: boolean) =>
    api.study.setViewSettings(study.id, { ignoreSameFolder }),
  );
  return (
    <span title="A folder is one submission or project: the first level at which the paths differ.">
      <Checkbox checked={ignore.variables ?? study.settings.view.ignoreSameFolder} onChange={ignore.mutate}>
        Ignore pairs within one folder
      </Checkbox>
      <ErrorNotice error={ignore.error} />
    </span>
  );
}

function ChosenCount() {
  const { study, overview, address, chosen, question, select } = useExploration();
  const count = chosen?.reduce((sum, flag) => sum + flag, 0) ?? overview.size;
  const isNarrowed = question.filter.selection || Object.keys(NO_FILTERS).some((name) => address[name as 'type']);
  return (
    <span className="row chosen-count">
      <span role="status">
        <strong>{formatCount(count)}</strong> of {counted(overview.size, study.unit)} selected
      </span>
      {isNarrowed && (
        <button type="button" className="small" onClick={() => select('', NO_FILTERS)}>
          <X /> Clear
        </button>
      )}
    </span>
  );
}

export function Filters() {
  const { overview, address, change, source } = useExploration();
  const withoutSyntax = typeAsClone('none', source.detector);
  const types = PAIR_TYPES.filter(
    (type) => !['T4', 'none'].includes(type) || [withoutSyntax, address.type].includes(type),
  );
  const languages = [...new Set([...overview.languages, address.language])].filter((id) => id !== undefined);
  return (
    <fieldset className="row explore-filters" aria-label="Filters">
      <Choice
        label="Type"
        value={address.type}
        options={[[undefined, 'All types'], ...types.map((type) => [type, TYPE_NAMES[type]] as const)]}
        onChange={(type) => change({ type })}
      />
      <Choice
        label="Language"
        value={address.language}
        options={[[undefined, 'All languages'], ...languages.map((id) => [id, LANGUAGE_NAMES[id]] as const)]}
        onChange={(language) => change({ language })}
      />
      <span className="row line-range">
        <LinesInput bound="minLines" label="Fewest lines" />
        to
        <LinesInput bound="maxLines" label="Most lines" />
        lines
      </span>
      <DraftInput
        className="small path"
        type="search"
        aria-label="Path or name"
        placeholder="Path or name"
        value={address.path ?? ''}
        onCommit={(path) => change({ path }, 'replace')}
      />
      {overview.hasFolders && <SameFolder />}
      <ChosenCount />
    </fieldset>
  );
}
