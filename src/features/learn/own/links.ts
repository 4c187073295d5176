import { useMemo } from 'react';
import { useSearchParams } from 'react-router';
import type { z } from 'zod';
import { packLink, unpackLink } from '../../../core/lessons/sharing.ts';

/** An address of this site with the value after its `#`, which browsers send to no server. `route` ends in `=`. */
export function linkTo<T>(route: string, schema: z.ZodType<T>, value: unknown): string | undefined {
  const packed = packLink(schema, value);
  return packed && new URL(`#${route}${packed}`, location.href).href;
}

/** What the address holds under `parameter`, or why it cannot be read. Neither where it has none. */
export function useLinked<T>(schema: z.ZodType<T>, parameter: string): { value?: T; error?: unknown } {
  const packed = useSearchParams()[0].get(parameter);
  return useMemo(() => {
    try {
      return packed === null ? {} : { value: unpackLink(schema, packed) };
    } catch (error) {
      return { error };
    }
  }, [schema, packed]);
}
