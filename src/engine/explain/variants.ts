import { Fault } from '../../core/fault.ts';
import { isKeyOfVariant } from '../../core/llm/explanation.ts';
import type { Variant } from '../../core/llm/variant.ts';
import { deleteExplanations } from '../../storage/explanations.ts';
import { readStudy, setDetectorSettings } from '../../storage/studies.ts';
import type { Session } from '../session.ts';

export function variantNamed({ row }: Session, name: string): Variant {
  const variant = row.settings.detectors.explanationVariants.find((known) => known.name === name);
  if (variant) return variant;
  throw new Fault(`This study has no variant "${name}".`, 'Add it on the Explanations screen.');
}

const variantsIn = async (studyId: string) => (await readStudy(studyId)).settings.detectors.explanationVariants;

export async function addVariants(studyId: string, variants: readonly Variant[]): Promise<void> {
  const known = await variantsIn(studyId);
  const added = variants.filter(({ name }) => !known.some((variant) => variant.name === name));
  if (added.length > 0) await setDetectorSettings(studyId, { explanationVariants: [...known, ...added] });
}

/** The LLM's answers stay in the cache, so adding the variant again costs nothing. */
export async function removeVariant(studyId: string, name: string): Promise<void> {
  await deleteExplanations(studyId, (key) => isKeyOfVariant(key, name));
  const explanationVariants = (await variantsIn(studyId)).filter((variant) => variant.name !== name);
  await setDetectorSettings(studyId, { explanationVariants });
}
