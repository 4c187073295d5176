import type { EmbeddingHost } from '../../embedding/host.ts';
import type { Tuning } from '../../embedding/vector-scorer.ts';
import { normalise } from '../../normalise.ts';
import { chunks } from '../../training/batches.ts';
import { type Tensors, tensorsShaped, type Values } from '../../training/tensors.ts';

const ROWS_AT_ONCE = 4096;

/** Takes unit vectors through the linear map, and back to length 1. */
export function projector(tensors: Tensors<Values>, host: Pick<EmbeddingHost, 'multiply'>): Tuning['project'] {
  return async (vectors, job) => {
    const projected: Float32Array[] = [];
    for (const some of chunks(vectors, ROWS_AT_ONCE)) {
      await job.breathe();
      const dimensions = some[0].length;
      const { values } = tensorsShaped(tensors, { map: [dimensions, dimensions] }).map;
      // The host multiplies for cosines, and cuts its products off at 1.
      const size = 2 * Math.sqrt(values.reduce((sum, value) => sum + value * value, 0));
      const columns = values.map(
        (_, at) => values[(at % dimensions) * dimensions + Math.floor(at / dimensions)] / size,
      );
      const rows = new Float32Array(some.length * dimensions);
      for (const [row, vector] of some.entries()) rows.set(vector, row * dimensions);
      const products = await host.multiply(rows, columns, dimensions);
      for (const row of some.keys())
        projected.push(normalise(products.slice(row * dimensions, (row + 1) * dimensions)));
    }
    return projected;
  };
}
