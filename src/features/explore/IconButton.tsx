import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';

export function IconButton({
  icon: Icon,
  label,
  ...button
}: ComponentProps<'button'> & { icon: LucideIcon; label: string }) {
  return (
    <button type="button" className="quiet small icon-button" aria-label={label} title={label} {...button}>
      <Icon />
    </button>
  );
}
