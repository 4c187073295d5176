package legacy;

public class Parser
{
  static int vowels(String word)
  {
    if (word.isEmpty()) {
      return 0;
    }
    int total = 0;
    for (int k = 0; k < word.length(); k++) {
      char c = word.charAt(k);
      if ("aeiouAEIOU".indexOf(c) >= 0) {
        total += 1;
      }
    }
    return total;
  }

  static boolean bracketsMatch(String line)
  {
    int open = 0;
    for (char c : line.toCharArray()) {
      if (c == '(') {
        open++;
      } else if (c == ')') {
        open--;
      }
    }
    return open == 0;
  }

  static boolean wellNested(String source)
  {
    String rest = source.replaceAll("[^()]", "");
    while (rest.contains("()")) {
      rest = rest.replace("()", "");
    }
    return rest.isEmpty();
  }
}
