import { type DragEvent, type ReactNode, useEffect, useState } from 'react';
import type { InputFile } from '../../core/datasets/input.ts';
import { FileButton } from '../../ui/FileButton.tsx';
import { droppedFiles } from './dropped-files.ts';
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

  const choose = (files: InputFile[]) => onFiles(Promise.resolve(files));
  const handlers = wholePage ? {} : { onDragOver: over, onDragLeave: leave, onDrop: drop };
  return (
    <div className="file-picker stack" data-over={isOver || undefined} {...handlers}>
      {children}
      <div className="row">
        <FileButton label={labels[0]} chooses="files" disabled={disabled} onFiles={choose} />
        <FileButton label={labels[1]} chooses="folder" disabled={disabled} onFiles={choose} />
        {extra}
      </div>
    </div>
  );
}
