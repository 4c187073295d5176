export const STUDY_EXTENSION = '.clonescope';

export function isStudyFile(path: string): boolean {
  return path.toLowerCase().endsWith(STUDY_EXTENSION);
}
