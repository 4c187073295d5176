export function chunk(items: number[], size: number): number[][] {
  const chunks: number[][] = [];
  if (size < 1) return chunks;
  for (let start = 0; start < items.length; start += size) {
    chunks.push(items.slice(start, start + size));
  }
  return chunks;
}

export function paginate(rows: number[], perPage: number): number[][] {
  const pages: number[][] = [];
  if (perPage < 1) return pages;
  for (let first = 0; first < rows.length; first += perPage) {
    pages.push(rows.slice(first, first + perPage));
  }
  return pages;
}

export function toGrid(cells: number[], width: number): number[][] {
  const grid: number[][] = [];
  if (width < 1) return grid;
  for (let start = 0; start + width <= cells.length; start += width) {
    grid.push(cells.slice(start, start + width));
  }
  return grid;
}

export function medianOf(values: number[]): number {
  if (values.length === 0) return 0;
  const sorted = [...values].sort((a, b) => a - b);
  const half = Math.floor(sorted.length / 2);
  return sorted.length % 2 === 1 ? sorted[half] : (sorted[half - 1] + sorted[half]) / 2;
}

export function medianPrice(prices: number[]): number {
  if (prices.length === 0) return 0;
  const sorted = [...prices].sort();
  const half = Math.floor(sorted.length / 2);
  return sorted.length % 2 === 1 ? sorted[half] : (sorted[half - 1] + sorted[half]) / 2;
}

export function unique(values: number[]): number[] {
  return [...new Set(values)];
}
