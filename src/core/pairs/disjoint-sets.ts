/** Union-find with union by size and path halving (Tarjan and van Leeuwen, 1984). */
export class DisjointSets {
  /** A root holds minus the size of its set. */
  private readonly parent: Int32Array;

  constructor(size: number) {
    this.parent = new Int32Array(size).fill(-1);
  }

  find(member: number): number {
    const { parent } = this;
    let node = member;
    while (parent[node] >= 0) {
      if (parent[parent[node]] >= 0) parent[node] = parent[parent[node]];
      node = parent[node];
    }
    return node;
  }

  sizeOf(member: number): number {
    return -this.parent[this.find(member)];
  }

  /** False where the two were in one set already. */
  join(a: number, b: number): boolean {
    const { parent } = this;
    const rootA = this.find(a);
    const rootB = this.find(b);
    if (rootA === rootB) return false;
    const larger = parent[rootA] <= parent[rootB] ? rootA : rootB;
    const smaller = rootA + rootB - larger;
    parent[larger] += parent[smaller];
    parent[smaller] = larger;
    return true;
  }
}
