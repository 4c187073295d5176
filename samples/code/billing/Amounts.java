package billing;

import java.util.Arrays;

final class Amounts {
    static int indexOf(int[] sorted, int target) {
        int low = 0;
        int high = sorted.length - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            if (sorted[middle] == target) {
                return middle;
            } else if (sorted[middle] < target) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return -1;
    }

    static int largest(int[] amounts) {
        if (amounts.length == 0) {
            return 0;
        }
        int best = amounts[0];
        for (int amount : amounts) {
            if (amount > best) {
                best = amount;
            }
        }
        return best;
    }

    static int peak(int[] readings) {
        return Arrays.stream(readings).max().orElse(0);
    }

    static int withinLimits(int amount, int floor, int ceiling) {
        int result = amount;
        if (result < floor) {
            result = floor;
        }
        if (result > ceiling) {
            result = ceiling;
        }
        return result;
    }

    static boolean isPrime(int number) {
        if (number < 2) {
            return false;
        }
        for (long divisor = 2; divisor * divisor <= number; divisor++) {
            if (number % divisor == 0) {
                return false;
            }
        }
        return true;
    }

    static int shippingCents(int grams, boolean express) {
        int startedKilos = grams <= 0 ? 0 : (grams - 1) / 1000 + 1;
        int cents = 350 + 120 * startedKilos;
        return express ? 2 * cents : cents;
    }
}
