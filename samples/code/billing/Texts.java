package billing;

final class Texts {
    static int countVowels(String text) {
        int count = 0;
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            if ("aeiouAEIOU".indexOf(letter) >= 0) {
                count++;
            }
        }
        return count;
    }

    static boolean isBalanced(String formula) {
        int depth = 0;
        for (char symbol : formula.toCharArray()) {
            if (symbol == '(') {
                depth++;
            } else if (symbol == ')') {
                depth--;
            }
            if (depth < 0) {
                return false;
            }
        }
        return depth == 0;
    }
}
