import { mix } from '../../code/hash.ts';
import { Channel, type FeatureSink } from './channels.ts';
import { Vocabulary, withRoom } from './vocabulary.ts';

/** A unit vector, as the numbers of its features and their weights. */
export interface SparseVector {
  readonly features: Int32Array;
  readonly weights: Float32Array;
}

/** Features that much unrelated code has, by the weight that is left to them. */
export type Idioms = readonly { readonly weight: number; readonly hashes: readonly number[] }[];

/**
 * A channel's part in the vector grows with its mass towards `share`, and is half of that at `halfAt`.
 * So one common number says little, and a long function's phrases do not drown its strings.
 */
const BALANCE: Record<number, { share: number; halfAt: number }> = {
  [Channel.statement]: { share: 0.2, halfAt: 15 },
  [Channel.order]: { share: 0.025, halfAt: 6 },
  [Channel.phrase]: { share: 0.38, halfAt: 70 },
  [Channel.library]: { share: 0.16, halfAt: 40 },
  [Channel.string]: { share: 0.11, halfAt: 10 },
  [Channel.number]: { share: 0.112, halfAt: 5 },
  [Channel.variable]: { share: 0.012, halfAt: 3 },
  [Channel.outside]: { share: 0.001, halfAt: 3 },
};
/**
 * All getters look alike. Of what a vector lacks to this squared length, a part goes to its names from outside:
 * all of that part where they are this share of its names or more.
 */
const TINY = { length: 0.2, toNames: 0.45, outsideShare: 1 / 3 };
const CHANNELS = Object.values(Channel);

/** Turns one fragment's features after another into vectors. No weight depends on the other fragments. */
export class Weigher implements FeatureSink {
  readonly vocabulary = new Vocabulary();
  private readonly idiomWeights: Float32Array;
  /** By feature number: how often the current fragment has had it. */
  private repeats = new Int32Array(1024);
  private features = new Int32Array(1024);
  private channels = new Int32Array(1024);
  private masses = new Float32Array(1024);
  private count = 0;

  constructor(idioms: Idioms) {
    this.idiomWeights = new Float32Array(idioms.reduce((sum, { hashes }) => sum + hashes.length, 0));
    for (const { weight, hashes } of idioms) {
      for (const hash of hashes) this.idiomWeights[this.vocabulary.numberOf(hash)] = weight;
    }
  }

  /** The second and later times that a feature occurs are features of their own, so that counts must agree too. */
  add(channel: number, hash: number, weight: number): void {
    const key = mix(hash, channel);
    let feature = this.vocabulary.numberOf(key);
    if (this.vocabulary.size >= this.repeats.length) this.repeats = withRoom(this.repeats, this.vocabulary.size + 1);
    const repeat = this.repeats[feature]++;
    if (repeat > 0) {
      feature = this.vocabulary.numberOf(mix(key, repeat));
      // Only two hashes that collide can bring it here twice.
      if (this.repeats[feature]++ > 0) return;
    }
    if (this.count === this.features.length) {
      this.features = withRoom(this.features, this.count + 1);
      this.channels = withRoom(this.channels, this.count + 1);
      this.masses = withRoom(this.masses, this.count + 1);
    }
    const rarity = feature < this.idiomWeights.length ? this.idiomWeights[feature] : 1;
    this.features[this.count] = feature;
    this.channels[this.count] = channel;
    this.masses[this.count++] = (weight * rarity) / Math.sqrt(1 + repeat);
  }

  get isEmpty(): boolean {
    return this.count === 0;
  }

  /** The vector of all that was added since the last call. */
  finish(): SparseVector {
    const { count, features, channels, masses } = this;
    const totals = new Float64Array(CHANNELS.length);
    for (let at = 0; at < count; at++) totals[channels[at]] += masses[at];
    const scales = totals.map((total, channel) => BALANCE[channel].share / (total + BALANCE[channel].halfAt));
    const lengthOf = () => totals.reduce((sum, total, channel) => sum + total * scales[channel], 0);
    const shortfall = Math.max(0, TINY.length - lengthOf());
    const names = totals[Channel.variable] + totals[Channel.library];
    scales[Channel.outside] +=
      (TINY.toNames * shortfall) / Math.max(totals[Channel.outside], TINY.outsideShare * names, 0.1);
    const length = lengthOf();
    const weights = new Float32Array(count);
    for (let at = 0; at < count; at++) {
      weights[at] = Math.sqrt((masses[at] * scales[channels[at]]) / length);
      this.repeats[features[at]] = 0;
    }
    this.count = 0;
    return { features: features.slice(0, count), weights };
  }
}
