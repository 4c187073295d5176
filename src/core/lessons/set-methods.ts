/** Unrelated methods, such as a code base holds. Their clones are made by editing copies. */
export const ORIGINALS: readonly string[] = [
  `double shipping(double weight, boolean express) {
    double fee = 4.5;
    if (weight > 20) fee += (weight - 20) * 0.8;
    if (express) fee *= 2;
    return Math.min(fee, 80);
}`,
  `String initials(String name) {
    StringBuilder letters = new StringBuilder();
    for (String word : name.split(" ")) {
        if (!word.isEmpty()) letters.append(word.charAt(0));
    }
    return letters.toString().toUpperCase();
}`,
  `Map<String, Integer> tally(List<String> votes) {
    Map<String, Integer> counts = new HashMap<>();
    for (String vote : votes) {
        counts.merge(vote.trim(), 1, Integer::sum);
    }
    return counts;
}`,
  `void copy(InputStream in, OutputStream out) throws IOException {
    byte[] buffer = new byte[4096];
    int read;
    while ((read = in.read(buffer)) != -1) {
        out.write(buffer, 0, read);
    }
    out.flush();
}`,
  `String clock(long seconds) {
    long hours = seconds / 3600;
    long minutes = seconds % 3600 / 60;
    if (hours == 0) return minutes + " min";
    return String.format("%d:%02d", hours, minutes);
}`,
  `int[][] transpose(int[][] grid) {
    int[][] turned = new int[grid[0].length][grid.length];
    for (int row = 0; row < grid.length; row++) {
        for (int col = 0; col < grid[0].length; col++) {
            turned[col][row] = grid[row][col];
        }
    }
    return turned;
}`,
  `boolean isStrong(String password) {
    if (password.length() < 12) return false;
    boolean hasDigit = false;
    for (char letter : password.toCharArray()) {
        hasDigit |= Character.isDigit(letter);
    }
    return hasDigit;
}`,
  `void withdraw(Account account, long cents) {
    if (cents <= 0) throw new IllegalArgumentException("amount");
    long left = account.getBalance() - cents;
    account.setBalance(left);
    audit.record(account.getId(), left);
}`,
  `double balance(double deposit, double rate, int years) {
    double amount = deposit;
    for (int year = 1; year <= years; year++) {
        amount += amount * rate / 100;
    }
    return Math.round(amount * 100) / 100.0;
}`,
  `List<String> overdue(List<Loan> loans, LocalDate today) {
    List<String> titles = new ArrayList<>();
    for (Loan loan : loans) {
        if (loan.due().plusDays(3).isBefore(today)) titles.add(loan.title());
    }
    Collections.sort(titles);
    return titles;
}`,
  `String extension(String path) {
    int dot = path.lastIndexOf('.');
    int slash = path.lastIndexOf('/');
    if (dot <= slash + 1) return "";
    return path.substring(dot + 1).toLowerCase();
}`,
  `void shuffle(int[] deck, Random random) {
    for (int top = deck.length - 1; top > 0; top--) {
        int other = random.nextInt(top + 1);
        int card = deck[top];
        deck[top] = deck[other];
        deck[other] = card;
    }
}`,
];

const counting = (type: string, start: string, turn: string) => `${type} solve(int[] a) {
    ${type} r = ${start};
    for (int i = 0; i < a.length; i++) {
        ${turn}
    }
    return r;
}`;

const recursive = (type: string, base: string, step: string) => `${type} solve(int[] items, int from) {
    if (from == items.length) return ${base};
    ${type} rest = solve(items, from + 1);
    return ${step.replaceAll('#', 'items[from]')};
}`;

const streaming = (type: string, ...calls: string[]) => `${type} solve(int[] numbers) {
    return Arrays.stream(numbers)${calls.map((call) => `\n        .${call}`).join('')};
}`;

/** For each task of a contest, the answers of three authors, each of whom has one way of writing everything. */
export const SOLUTIONS: readonly (readonly string[])[] = [
  [
    counting('int', '0', 'if (a[i] % 2 == 0) r++;'),
    recursive('int', '0', '# % 2 == 0 ? rest + 1 : rest'),
    streaming('int', 'map(n -> n % 2 == 0 ? 1 : 0)', 'sum()'),
  ],
  [
    counting('int', 'Integer.MIN_VALUE', 'r = Math.max(r, a[i]);'),
    recursive('int', 'Integer.MIN_VALUE', 'Math.max(#, rest)'),
    streaming('int', 'max()', 'orElse(Integer.MIN_VALUE)'),
  ],
  [
    counting('long', '1L', 'r = r * a[i];'),
    recursive('long', '1L', '# * rest'),
    streaming('long', 'asLongStream()', 'reduce(1L, (p, n) -> p * n)'),
  ],
  [
    counting('boolean', 'false', 'if (a[i] < 0) r = true;'),
    recursive('boolean', 'false', '# < 0 || rest'),
    streaming('boolean', 'anyMatch(n -> n < 0)'),
  ],
  [
    counting('String', '""', 'r += a[i] + ";";'),
    recursive('String', '""', '# + ";" + rest'),
    streaming('String', 'mapToObj(n -> n + ";")', 'reduce("", String::concat)'),
  ],
  [
    counting('double', '0.0', 'r += Math.sqrt(a[i]);'),
    recursive('double', '0.0', 'Math.sqrt(#) + rest'),
    streaming('double', 'mapToDouble(n -> Math.sqrt(n))', 'reduce(0.0, Double::sum)'),
  ],
  [
    counting('int', '0', 'r = r ^ a[i];'),
    recursive('int', '0', '# ^ rest'),
    streaming('int', 'reduce(0, (x, n) -> x ^ n)'),
  ],
  [
    counting('boolean', 'true', 'if (a[i] > 100) r = false;'),
    recursive('boolean', 'true', '# <= 100 && rest'),
    streaming('boolean', 'noneMatch(n -> n > 100)'),
  ],
  [
    counting('int', '0', 'r += Math.abs(a[i]);'),
    recursive('int', '0', 'Math.abs(#) + rest'),
    streaming('int', 'map(n -> Math.abs(n))', 'sum()'),
  ],
  [
    counting('long', '0L', 'if (a[i] >= 18) r++;'),
    recursive('long', '0L', '# >= 18 ? rest + 1 : rest'),
    streaming('long', 'filter(n -> n >= 18)', 'count()'),
  ],
  [
    counting('int', 'Integer.MAX_VALUE', 'r = Math.min(r, a[i]);'),
    recursive('int', 'Integer.MAX_VALUE', 'Math.min(#, rest)'),
    streaming('int', 'min()', 'orElse(Integer.MAX_VALUE)'),
  ],
  [
    counting('String', '""', 'r += Integer.toHexString(a[i]);'),
    recursive('String', '""', 'Integer.toHexString(#) + rest'),
    streaming('String', 'mapToObj(n -> Integer.toHexString(n))', 'reduce("", String::concat)'),
  ],
];
