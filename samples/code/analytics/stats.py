def median(values: list[int]) -> float:
    if not values:
        return 0
    ordered = sorted(values)
    half = len(ordered) // 2
    if len(ordered) % 2 == 1:
        return ordered[half]
    return (ordered[half - 1] + ordered[half]) / 2


def maximum(values: list[int]) -> int:
    return max(values, default=0)


def distinct(items: list[int]) -> list[int]:
    seen = set()
    kept = []
    for item in items:
        if item not in seen:
            seen.add(item)
            kept.append(item)
    return kept


def batches(items: list[int], size: int) -> list[list[int]]:
    if size < 1:
        return []
    return [items[start:start + size] for start in range(0, len(items), size)]


def position(ordered: list[int], wanted: int) -> int:
    def between(first, last):
        if first > last:
            return -1
        centre = (first + last) // 2
        if ordered[centre] > wanted:
            return between(first, centre - 1)
        return centre if ordered[centre] == wanted else between(centre + 1, last)

    return between(0, len(ordered) - 1)
