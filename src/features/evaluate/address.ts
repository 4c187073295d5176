import { useMemo } from 'react';
import { useSearchParams } from 'react-router';
import { type Choices, choicesSchema, VIEWS } from '../../core/evaluation/choices.ts';
import { pairQuerySchema } from '../../core/evaluation/pair-query.ts';

function pairQueryIn(text: string | null) {
  try {
    return pairQuerySchema.parse(JSON.parse(text ?? ''));
  } catch {
    return undefined;
  }
}

function readAddress(parameters: URLSearchParams) {
  const fitting = Object.entries(choicesSchema.shape).map(([name, schema]) => [
    name,
    schema.safeParse(parameters.get(name) ?? undefined).data,
  ]);
  return {
    view: VIEWS.find((view) => view === parameters.get('view')) ?? 'detector',
    choices: choicesSchema.parse(Object.fromEntries(fitting)),
    slice: parameters.get('slice') ?? undefined,
    /** The outside tool that stands in for the one detector. */
    tool: parameters.get('tool') ?? undefined,
    /** The detectors and tools that are ticked, in the order of ticking. */
    with: parameters.getAll('with'),
    /** Across benchmarks: the studies. The job runs once there are some. */
    on: parameters.getAll('on'),
    pairs: pairQueryIn(parameters.get('pairs')),
  };
}

/** Every view is in the address, so that Back, reload and links work. */
export type Address = ReturnType<typeof readAddress>;

type Change = Partial<Omit<Address, 'choices'> & Choices & { detector: string }>;

export function withChange(parameters: URLSearchParams, change: Change): URLSearchParams {
  const next = new URLSearchParams(parameters);
  for (const [name, value] of Object.entries(change)) {
    next.delete(name);
    for (const each of [value ?? []].flat())
      next.append(name, typeof each === 'object' ? JSON.stringify(each) : `${each}`);
  }
  return next;
}

export function useAddress(): [Address, (change: Change) => void] {
  const [parameters, setParameters] = useSearchParams();
  const address = useMemo(() => readAddress(parameters), [parameters]);
  return [address, (change) => setParameters(withChange(parameters, change))];
}
