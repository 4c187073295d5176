import { FileUp } from 'lucide-react';
import { useRef } from 'react';

interface Props {
  label: string;
  accept: string;
  disabled?: boolean;
  onFile: (file: File) => void;
}

export function FileButton({ label, accept, disabled, onFile }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" disabled={disabled} onClick={() => input.current?.click()}>
        <FileUp /> {label}
      </button>
      <input
        ref={input}
        hidden
        type="file"
        accept={accept}
        aria-label={label}
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0]);
          // Otherwise choosing the same file again would do nothing.
          target.value = '';
        }}
      />
    </>
  );
}
