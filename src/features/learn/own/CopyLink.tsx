import { Check, Link2 } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Field } from '../../../ui/Field.tsx';

interface Props {
  /** Gives undefined where there is too much for a link. */
  makeLink(): string | undefined;
  /** What to do then. */
  remedy: string;
  disabled?: boolean;
}

const CONFIRMED_MS = 2500;

export function CopyLink({ makeLink, remedy, disabled }: Props) {
  const [outcome, setOutcome] = useState<{ isCopied?: boolean; link?: string }>();
  const copy = async () => {
    const link = makeLink();
    try {
      if (link) await navigator.clipboard.writeText(link);
      setOutcome({ isCopied: link !== undefined });
    } catch {
      // A page on plain HTTP, or one that was refused, has no clipboard.
      setOutcome({ link });
    }
  };
  useEffect(() => {
    const timer = outcome?.isCopied ? setTimeout(setOutcome, CONFIRMED_MS, undefined) : undefined;
    return () => clearTimeout(timer);
  }, [outcome]);
  return (
    <>
      <button
        type="button"
        disabled={disabled}
        title="The link holds the code: whoever has it can read it"
        onClick={copy}
      >
        {outcome?.isCopied ? <Check /> : <Link2 />} {outcome?.isCopied ? 'Link copied' : 'Copy link'}
      </button>
      {outcome && !outcome.isCopied && (
        <Dialog title={outcome.link ? 'Copy this link' : 'Too long for a link'} onClose={() => setOutcome(undefined)}>
          {outcome.link ? (
            <Field label="Link">
              <input readOnly value={outcome.link} onFocus={({ target }) => target.select()} />
            </Field>
          ) : (
            <p>Mail and chat programs would cut it short. {remedy}</p>
          )}
        </Dialog>
      )}
    </>
  );
}
