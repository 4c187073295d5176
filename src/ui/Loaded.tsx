import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Busy } from './Busy.tsx';
import { ErrorNotice } from './Notice.tsx';

interface Props<T> {
  query: UseQueryResult<T>;
  label?: string;
  children: (data: T) => ReactNode;
}

/** A query's data, or that it is on its way, or why it failed. */
export function Loaded<T>({ query, label, children }: Props<T>) {
  if (query.isError && !query.isFetching) return <ErrorNotice error={query.error} onRetry={query.refetch} />;
  return query.isSuccess ? children(query.data) : <Busy label={label} />;
}
