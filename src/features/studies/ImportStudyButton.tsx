import { FileUp } from 'lucide-react';
import { useRef } from 'react';
import { STUDY_EXTENSION } from '../../storage/study-file/name.ts';

export function ImportStudyButton({ disabled, onFile }: { disabled: boolean; onFile: (file: File) => void }) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" disabled={disabled} onClick={() => input.current?.click()}>
        <FileUp /> Import a study file
      </button>
      <input
        ref={input}
        hidden
        type="file"
        accept={STUDY_EXTENSION}
        aria-label="Study file"
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0]);
          // Otherwise choosing the same file again would do nothing.
          target.value = '';
        }}
      />
    </>
  );
}
