import { modelId } from '../../embedding/default-model.ts';

const lastPart = (name: string) => modelId(name).split(/[/\\]/).filter(Boolean).at(-1)?.toLowerCase();

/**
 * Among stored models, the base that is meant: one model is `owner/name` on Hugging Face and a folder `name` on a disk.
 * Whether it really is the one that weights were trained on is checked by its numbers.
 */
export function findBase<Model extends { name: string; use: string }>(name: string, stored: readonly Model[]) {
  const bases = stored.filter(({ use }) => use === 'code');
  return (
    bases.find((base) => [base.name, modelId(base.name)].includes(name)) ??
    bases.find((base) => lastPart(base.name) === lastPart(name))
  );
}
