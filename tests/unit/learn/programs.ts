/** Functions that trip up careless transformations: scopes, shadowing, `continue`, closures and odd spacing. */
export const TRICKY = {
  javascript: [
    `function f(n) { let s = 0; for (let i = 0; i < n % 9; i++) { if (i % 2) continue; s += i - -n; } for (let i = 0; i < 2; i++) s *= 3; return s; }`,
    `/** @param {number[]} xs */
function f(xs) {
    const out = [];
    for (const x of xs) {
        if (x < 0) continue;
        const { length } = out;
        out.push({ x, length, text: \`\${x}  = \${length}\` });
    }
    return out;
}`,
    `function f(n) {
  "use strict"
  const later = []
  for (let i = 0; i < n % 4; i++) later.push(() => i)
  let k, sum = 0
  for (k = 0; k < 3; k++) // three turns
    try { if (k == 1) continue } finally { sum += k }
  for (var a = 0, b = 5; a < b; a++, b--) {
    sum += a * b // product
  }
  { const Math = 2; sum += Math }
  return Math.abs(sum) + a + later.map((g) => g()).join() + /a  = b/.source
}`,
    `function f(n) {
\tlet total = 0;
\touter: for (let i = 0; i < 3; i++)
\t\tfor (let j = 0; j < 3; j++) {
\t\t\tif (j > i) continue outer;
\t\t\tswitch (j) { case 1: continue; default: total += n; }
\t\t}
\treturn total;
}`,
  ],
  python: [
    `def f(n: int):
    """Keeps  its = docstring."""
    total = 0
    for i in range(n % 9):
        if i % 2:
            continue
        total += i - -n
    for k in range(6, 0, -2): total += k
    return total`,
    `def f(xs: list[int], key: int):
    out = list(xs)
    for i in range(len(out)):  # fixed before the first turn
        out.append(i)
        # more
    for at, x in enumerate(xs):
        if x == key:
            break
    else:
        at = -1
    return sorted(out, key=lambda x: -x), at, f"{key=}", [x for x in xs if x > 0]`,
    `def f(n: int):
\tstop = n % 5
\ti = 7
\tfor i in range(stop):
\t\tstop -= 1
\tfor j in range(3):
\t\tj += n
\t\tstop += j
\ttext = """a
  b = c"""
\tdef g(abs=abs):
\t\treturn abs(i) + \\
\t\t\tstop
\treturn g(), text, [max for max in [max(1, 2)]]`,
  ],
  java: [
    `int f(int n) { int s = 0; for (int i = 0; i < n % 9; i++) { if (i % 2 == 1) continue; s += i - -n; } for (int i = 0; i < 2; i++) s *= 3; return s; }`,
    `class Box {
    static int size = 3;

    static int f(int[] xs) {
        int length = size;
        int size = xs.length;
        for (int x : xs) {
            if (x < 0) continue;
            length += x % 7;
        }
        for (int i = 0; i < size; i++) {
            if (xs[i] > 0) return length; else return -length;
        }
        return length + size + Box.size;
    }
}`,
    `String f(String text) {
  List<String> parts = new ArrayList<>();
  for (char c : text.toCharArray()) parts.add(c + " = ");
  String joined = "";
  for (String part : parts)
  {
    joined += part; // in order
  }
  return joined;
}`,
  ],
};
