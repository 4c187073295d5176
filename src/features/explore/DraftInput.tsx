import { type ComponentProps, useEffect, useRef, useState } from 'react';

const PAUSE_MS = 200;

interface Props extends Omit<ComponentProps<'input'>, 'value'> {
  value: string;
  onCommit: (text: string) => void;
}

/** An input that keeps what is being typed, and hands it on at each pause. */
export function DraftInput({ value, onCommit, ...input }: Props) {
  const [draft, setDraft] = useState<{ text: string; isSent: boolean }>();
  const timer = useRef(0);
  useEffect(() => {
    // Back changes the value without taking the focus away.
    const forget = () => {
      clearTimeout(timer.current);
      setDraft(undefined);
    };
    addEventListener('popstate', forget);
    return () => {
      clearTimeout(timer.current);
      removeEventListener('popstate', forget);
    };
  }, []);
  const send = (text: string) => {
    clearTimeout(timer.current);
    setDraft({ text, isSent: true });
    onCommit(text);
  };
  return (
    <input
      {...input}
      value={draft?.text ?? value}
      onChange={({ target }) => {
        clearTimeout(timer.current);
        timer.current = window.setTimeout(send, PAUSE_MS, target.value);
        setDraft({ text: target.value, isSent: false });
      }}
      onBlur={() => {
        if (draft?.isSent === false) send(draft.text);
        setDraft(undefined);
      }}
    />
  );
}
