/** A row for a share, with its target where it has one. */
export function shareRow(measure, count, total, target, digits = 1) {
  const ours = `${((100 * count) / total).toFixed(digits)}% (${count.toLocaleString('en')} of ${total.toLocaleString('en')})`;
  return { measure, ours, target: target && `at least ${target}%`, met: (100 * count) / total >= target };
}

export const countOf = (items, test) => items.filter(test).length;
export const sumOf = (items, pick) => items.reduce((sum, item) => sum + pick(item), 0);
