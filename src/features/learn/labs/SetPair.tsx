import { CodePane } from '../../../ui/code/CodePane.tsx';
import { CodeView } from '../../../ui/code/CodeView.tsx';
import { SIDES } from '../../compare/use-pasted-pair.ts';

export function SetPair({ codes }: { codes: readonly string[] }) {
  return (
    <div className="columns">
      {SIDES.map(({ index, label }) => (
        <CodePane key={label} heading={<strong>{label}</strong>}>
          <CodeView label={label} code={codes[index]} language="java" />
        </CodePane>
      ))}
    </div>
  );
}
