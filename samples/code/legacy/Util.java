package legacy;

public class Util
{
  static boolean isLeapYear( int year )
  {
    // The Gregorian rule.
    if ( year % 400 == 0 ) { return true; }
    if ( year % 100 == 0 ) { return false; }   // 1900, 2100, ...
    return year % 4 == 0;
  }

  static int find(int[] ids, int wanted)
  {
    int from = 0;
    int to = ids.length - 1;
    while (from <= to) {
      int mid = (from + to) >>> 1;
      if (ids[mid] == wanted) {
        return mid;
      } else if (ids[mid] < wanted) {
        from = mid + 1;
      } else {
        to = mid - 1;
      }
    }
    return -1;
  }

  static int locate(int[] keys, int key)
  {
    int low = 0;
    int high = keys.length - 1;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (keys[middle] == key) {
        return middle;
      } else if (keys[middle] < key) {
        low = middle + 1;
      } else {
        high = middle - 1;
      }
    }
    return -1;
  }

  static int highest(int[] balances)
  {
    if (balances.length == 0) {
      return 0;
    }
    int best = 0;
    for (int balance : balances) {
      if (balance > best) {
        best = balance;
      }
    }
    return best;
  }

  static boolean prime(int n)
  {
    if (n < 2) {
      return false;
    }
    if (n % 2 == 0) {
      return n == 2;
    }
    for (long d = 3; d * d <= n; d += 2) {
      if (n % d == 0) {
        return false;
      }
    }
    return true;
  }

  static boolean hasNoDivisor(int size)
  {
    if (size < 2) {
      return false;
    }
    for (long divisor = 2; divisor * divisor < size; divisor++) {
      if (size % divisor == 0) {
        return false;
      }
    }
    return true;
  }
}
