export type StudyScreen = 'explore' | 'compare' | 'evaluate' | 'train' | 'explanations' | 'files';

export function studyPath(studyId: string, screen: StudyScreen, parameters: Record<string, string> = {}): string {
  const query = new URLSearchParams(parameters).toString();
  return `/study/${encodeURIComponent(studyId)}/${screen}${query && `?${query}`}`;
}

export function pairPath(studyId: string, a: string, b: string, detector?: string): string {
  return studyPath(studyId, 'compare', { a, b, ...(detector && { detector }) });
}
