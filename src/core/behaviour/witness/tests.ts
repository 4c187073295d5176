export interface WitnessTest {
  readonly framework: string;
  readonly text: string;
}
export async function witnessTests(..._all: unknown[]): Promise<WitnessTest[]> {
  return [];
}
