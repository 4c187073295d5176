import QuickLRU from 'quick-lru';
import type { Dataset } from '../../core/datasets/dataset.ts';
import { type Arrangement, arrange, type Ordering } from '../../core/explore/arrangement.ts';
import { Catalogue } from '../../core/explore/catalogue.ts';
import { Listing, listingOf } from '../../core/explore/listing.ts';
import { keepPairs } from '../../core/explore/pair-columns.ts';
import { type PairType, RankedTypes, SYNTAX } from '../../core/explore/pair-types.ts';
import { type Partners, partnersOf } from '../../core/explore/partners.ts';
import { type Filter, type Scope, Sieve } from '../../core/explore/sieve.ts';
import { Tiler } from '../../core/explore/tiles.ts';
import type { Survey } from '../../core/pairs/survey.ts';
import { asJob } from '../jobs.ts';
import type { Session } from '../session.ts';
import { openSession } from '../sessions.ts';

/** Whose scores to look at. */
export interface Source {
  readonly studyId: string;
  readonly detector: string;
}

/** Which of those scores. */
export interface Question extends Source {
  readonly filter: Filter;
  readonly type?: PairType;
  readonly threshold: number;
}

interface Filtered {
  readonly sieve: Sieve;
  readonly listing: Listing;
  readonly types: RankedTypes;
  /** The pairs of one type among the first `count`. */
  typed?: { type: PairType; count: number; listing: Promise<Listing> };
}

/** What is worked out from one survey, kept for the last few filters. */
export class Explorer {
  private readonly byFilter = new QuickLRU<string, Filtered>({ maxSize: 3 });
  private lastMatrix?: { key: string; arrangement: Arrangement; tiler: Tiler };
  private partners?: Partners;

  constructor(
    readonly survey: Survey,
    readonly catalogue: Catalogue,
    private readonly detector: string,
  ) {}

  filtered(filter: Filter): Filtered {
    const key = JSON.stringify(filter);
    const known = this.byFilter.get(key);
    if (known) return known;
    const sieve = new Sieve(this.catalogue, filter);
    const listing = listingOf(this.survey, sieve);
    const made = { sieve, listing, types: new RankedTypes(listing.pairs, this.detector) };
    this.byFilter.set(key, made);
    return made;
  }

  /** With a type, the listing is only sure to go down to the threshold. */
  async listing(session: Session, { filter, type, threshold }: Question): Promise<Listing> {
    const filtered = this.filtered(filter);
    if (!type) return filtered.listing;
    const count = filtered.listing.countFrom(threshold);
    if (filtered.typed?.type === type && filtered.typed.count >= count) return filtered.typed.listing;
    const listing = session.scorer(SYNTAX).then(async (syntax) => {
      const types = await asJob('Filtering by type', (job) => filtered.types.first(count, syntax, job));
      const pairs = keepPairs(filtered.listing.pairs, (rank) => rank < count && types[rank] === type);
      return new Listing(pairs, this.survey.size);
    });
    filtered.typed = { type, count, listing };
    listing.catch(() => {
      filtered.typed = undefined;
    });
    return listing;
  }

  matrix(scope: Scope, ordering: Ordering): { arrangement: Arrangement; tiler: Tiler } {
    const key = JSON.stringify([scope, ordering]);
    if (this.lastMatrix?.key !== key) {
      const { sieve, listing } = this.filtered(scope);
      const arrangement = arrange(this.catalogue, listing.linkage, ordering, (fragment) => sieve.admits(fragment));
      this.partners ??= partnersOf(this.survey);
      this.lastMatrix = { key, arrangement, tiler: new Tiler(this.survey, this.partners, arrangement.order) };
    }
    return this.lastMatrix;
  }
}

const catalogues = new WeakMap<Dataset, Catalogue>();
const explorers = new WeakMap<Survey, Explorer>();

export function catalogueOf({ dataset }: Session): Catalogue {
  if (!catalogues.has(dataset)) catalogues.set(dataset, new Catalogue(dataset));
  return catalogues.get(dataset) as Catalogue;
}

export async function openExplorer({ studyId, detector }: Source): Promise<{ session: Session; explorer: Explorer }> {
  const session = await openSession(studyId);
  const survey = await session.survey(detector);
  if (!explorers.has(survey)) explorers.set(survey, new Explorer(survey, catalogueOf(session), detector));
  return { session, explorer: explorers.get(survey) as Explorer };
}

export async function openListing(question: Question) {
  const { session, explorer } = await openExplorer(question);
  return { session, explorer, listing: await explorer.listing(session, question) };
}
