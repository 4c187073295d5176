from itertools import groupby


def is_palindrome(text: str) -> bool:
    left, right = 0, len(text) - 1
    while left < right:
        if text[left] != text[right]:
            return False
        left += 1
        right -= 1
    return True


def vowel_count(text: str) -> int:
    return sum(letter in "aeiouAEIOU" for letter in text)


def compress(text: str) -> str:
    return "".join(f"{len(list(run))}{letter}" for letter, run in groupby(text))


def parentheses_ok(expression: str) -> bool:
    waiting = []
    for symbol in expression:
        if symbol == "(":
            waiting.append(symbol)
        elif symbol == ")":
            if not waiting:
                return False
            waiting.pop()
    return not waiting
