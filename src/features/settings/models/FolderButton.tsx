import { FolderOpen } from 'lucide-react';
import { useRef } from 'react';
import type { FolderFile } from '../../../core/embedding/folder.ts';

interface Props {
  label: string;
  disabled?: boolean;
  onFiles: (files: FolderFile[]) => void;
}

export function FolderButton({ label, disabled, onFiles }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" disabled={disabled} onClick={() => input.current?.click()}>
        <FolderOpen /> {label}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        aria-label={label}
        {...{ webkitdirectory: '' }}
        onChange={({ target }) => {
          onFiles(Array.from(target.files ?? [], (blob) => ({ path: blob.webkitRelativePath, blob })));
          target.value = '';
        }}
      />
    </>
  );
}
