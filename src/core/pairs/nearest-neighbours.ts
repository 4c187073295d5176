export const NEIGHBOURS = 15;

/** Each fragment's best partners so far, best first. */
export class NearestNeighbours {
  private readonly partners: Int32Array;
  private readonly scores: Float32Array;

  constructor(
    size: number,
    private readonly count = NEIGHBOURS,
  ) {
    this.partners = new Int32Array(size * count).fill(-1);
    this.scores = new Float32Array(size * count).fill(-Infinity);
  }

  /** The score that a new partner has to beat. */
  weakest(fragment: number): number {
    return this.scores[(fragment + 1) * this.count - 1];
  }

  offer(fragment: number, partner: number, score: number): void {
    if (score <= this.weakest(fragment)) return;
    const { partners, scores } = this;
    const first = fragment * this.count;
    let slot = first + this.count - 1;
    for (; slot > first && scores[slot - 1] < score; slot--) {
      partners[slot] = partners[slot - 1];
      scores[slot] = scores[slot - 1];
    }
    partners[slot] = partner;
    scores[slot] = score;
  }

  /** Visits each fragment's partners, with their rank from 0. A pair that both list comes twice. */
  forEachRanked(visit: (fragment: number, partner: number, score: number, rank: number) => void): void {
    for (let slot = 0; slot < this.partners.length; slot++) {
      const partner = this.partners[slot];
      if (partner >= 0) visit(Math.floor(slot / this.count), partner, this.scores[slot], slot % this.count);
    }
  }

  /** Visits each pair once, even where both of its fragments list it. */
  forEachPair(visit: (a: number, b: number, score: number) => void): void {
    this.forEachRanked((fragment, partner, score) => {
      if (partner > fragment || !this.lists(partner, fragment)) visit(fragment, partner, score);
    });
  }

  private lists(fragment: number, partner: number): boolean {
    for (let slot = fragment * this.count; slot < (fragment + 1) * this.count; slot++) {
      if (this.partners[slot] === partner) return true;
    }
    return false;
  }
}
