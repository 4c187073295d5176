import { LoaderCircle } from 'lucide-react';

export function Busy({ label = 'Working…' }: { label?: string }) {
  return (
    <span className="row muted" role="status">
      <LoaderCircle className="spinner" />
      {label}
    </span>
  );
}
