import { LANGUAGE_NAMES } from '../../core/code/language-ids.ts';
import type { FragmentView } from '../../engine/fragment-view.ts';
import { CodePane } from '../../ui/code/CodePane.tsx';
import { CodeView, type CodeViewProps } from '../../ui/code/CodeView.tsx';

type Props = { fragment: FragmentView } & Pick<CodeViewProps, 'highlights' | 'reveal' | 'onClickAt'>;

export function FragmentCode({ fragment: { title, place, code, language, firstLine, files }, ...marking }: Props) {
  const heading = (
    <>
      <strong className="clipped" title={title}>
        {title}
      </strong>
      <span className="hint clipped" title={place}>
        {place}
      </span>
      <span className="badge">{language ? LANGUAGE_NAMES[language] : 'Unknown language'}</span>
    </>
  );
  return (
    <CodePane heading={heading}>
      <CodeView
        label={`Code of ${title}`}
        code={code}
        language={language}
        firstLine={firstLine}
        sections={files}
        {...marking}
      />
    </CodePane>
  );
}
