import { FileUp, FolderUp } from 'lucide-react';
import { useRef } from 'react';

interface ChosenFile {
  /** Its name or, in a folder, its path from that folder down. */
  readonly path: string;
  readonly blob: File;
}

interface Props {
  label: string;
  chooses?: 'file' | 'files' | 'folder';
  accept?: string;
  disabled?: boolean;
  /** Gets no files only for an empty folder. */
  onFiles: (files: ChosenFile[]) => void;
}

export function FileButton({ label, chooses = 'file', accept, disabled, onFiles }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const isFolder = chooses === 'folder';
  return (
    <>
      <button type="button" disabled={disabled} onClick={() => input.current?.click()}>
        {isFolder ? <FolderUp /> : <FileUp />} {label}
      </button>
      <input
        ref={input}
        hidden
        type="file"
        accept={accept}
        multiple={chooses === 'files'}
        {...(isFolder && { webkitdirectory: '' })}
        aria-label={label}
        onChange={({ target }) => {
          const files = Array.from(target.files ?? [], (blob) => ({
            path: blob.webkitRelativePath || blob.name,
            blob,
          }));
          if (isFolder || files.length > 0) onFiles(files);
          // Otherwise choosing the same file again would do nothing.
          target.value = '';
        }}
      />
    </>
  );
}
