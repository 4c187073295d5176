def middle_score(scores: list[int]) -> float:
    count = len(scores)
    if count == 0:
        return 0
    ranked = sorted(scores)
    half = count // 2
    if count % 2 == 1:
        return ranked[half]
    return (ranked[half - 1] + ranked[half]) / 2


def typical(times: list[int]) -> float:
    if not times:
        return 0
    times.sort()
    half = len(times) // 2
    if len(times) % 2 == 1:
        return times[half]
    return (times[half - 1] + times[half]) / 2


def without_repeats(ids: list[int]) -> list[int]:
    return list(dict.fromkeys(ids))


def unique_ids(ids: list[int]) -> list[int]:
    return sorted(dict.fromkeys(ids))
