def gcd(a: int, b: int) -> int:
    # Euclid's algorithm.
    while b != 0:
        a, b = b, a%b  # the remainder shrinks each turn

    return abs(a)


def common_factor(width: int, height: int) -> int:
    if height == 0:
        return -width if width < 0 else width
    return common_factor(height, width % height)


def reduce_by(top: int, bottom: int) -> int:
    while bottom != 0:
        top, bottom = bottom, top % bottom
    return top


def reads_both_ways(word: str) -> bool:
    return word == word[::-1]


def is_mirrored(code: str) -> bool:
    left, right = 0, len(code) - 1
    while left < right - 1:
        if code[left] != code[right]:
            return False
        left += 1
        right -= 1
    return True
