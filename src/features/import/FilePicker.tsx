import { FileUp, FolderUp } from 'lucide-react';
import { type ChangeEvent, type DragEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import type { InputFile } from '../../core/datasets/input.ts';
import { chosenFiles, droppedFiles } from './picked-files.ts';
import './import.css';

interface Props {
  /** The buttons' texts. */
  labels?: readonly [files: string, folder: string];
  disabled?: boolean;
  /** Takes what is dropped anywhere on the page, unless another picker is under the pointer. */
  wholePage?: boolean;
  /** Listing a large folder takes a while, and can fail. */
  onFiles: (files: Promise<InputFile[]>) => void;
  children?: ReactNode;
  /** Shown beside the buttons. */
  extra?: ReactNode;
}

type Drag = DragEvent | globalThis.DragEvent;

const carriesFiles = (event: Drag) => !event.defaultPrevented && event.dataTransfer?.types.includes('Files') === true;

/** A place to drop files and folders, with buttons to choose them. */
export function FilePicker({
  labels = ['Choose files', 'Choose a folder'],
  disabled,
  wholePage,
  onFiles,
  children,
  extra,
}: Props) {
  const [isOver, setIsOver] = useState(false);
  const files = useRef<HTMLInputElement>(null);
  const folder = useRef<HTMLInputElement>(null);

  const over = (event: Drag) => {
    setIsOver(carriesFiles(event));
    if (carriesFiles(event)) event.preventDefault();
  };
  const leave = () => setIsOver(false);
  const drop = (event: Drag) => {
    leave();
    if (!carriesFiles(event)) return;
    event.preventDefault();
    if (!disabled) onFiles(droppedFiles(event.dataTransfer as DataTransfer));
  };
  useEffect(() => {
    if (!wholePage) return;
    const listening = new AbortController();
    window.addEventListener('dragover', over, listening);
    window.addEventListener('dragleave', leave, listening);
    window.addEventListener('drop', drop, listening);
    return () => listening.abort();
  });

  const choose = ({ target }: ChangeEvent<HTMLInputElement>) => {
    if (target.files) onFiles(Promise.resolve(chosenFiles(target.files)));
    // So that the same choice counts as a change next time.
    target.value = '';
  };
  const handlers = wholePage ? {} : { onDragOver: over, onDragLeave: leave, onDrop: drop };
  return (
    <div className="file-picker stack" data-over={isOver || undefined} {...handlers}>
      {children}
      <div className="row">
        <button type="button" disabled={disabled} onClick={() => files.current?.click()}>
          <FileUp /> {labels[0]}
        </button>
        <button type="button" disabled={disabled} onClick={() => folder.current?.click()}>
          <FolderUp /> {labels[1]}
        </button>
        {extra}
      </div>
      <input ref={files} hidden type="file" multiple aria-label={labels[0]} onChange={choose} />
      <input ref={folder} hidden type="file" {...{ webkitdirectory: '' }} aria-label={labels[1]} onChange={choose} />
    </div>
  );
}
