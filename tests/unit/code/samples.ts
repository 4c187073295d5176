/** For each language: a file of two functions, `total` and `greet`, with comments that say "note". */
export const FILES = {
  java: `import java.util.*;
/** A note. */
abstract class Shop {
  abstract void open();
  int total(int[] prices, int limit) { // note
    int sum = 0;
    for (int price : prices) {
      if (price < limit) sum += price;
    }
    return sum;
  }
  String greet(String who) { /* note */ return "// hi " + who; }
}`,
  python: `import math
def total(prices, limit=3):
    """A note."""
    sum = 0  # note
    for price in prices:
        if price < limit:
            sum += math.floor(price)
    return sum

def greet(who):
    return "// hi # " + who
`,
  javascript: `import { round } from './round.js';
function total(prices, limit) { // note
  let sum = 0;
  for (const price of prices) {
    if (price < limit && /\\/*'/.test('')) sum += round(price);
  }
  return sum;
}
export const greet = (who) => /* note */ \`// hi \${who}\`;`,
  typescript: `function total(prices: number[], limit: number): number;
function total(prices: number[], limit?: number): number { // note
  let sum = 0;
  for (const price of prices) {
    if (price < limit) sum += price;
  }
  return sum;
}
class Shop { greet = (who: string): string => /* note */ '// hi ' + who; }`,
  tsx: `function total(prices: number[], limit: number) { // note
  let sum = 0;
  for (const price of prices) {
    if (price < limit) sum += price;
  }
  return <b>{sum}</b>;
}
const greet = ({ who }: Props) => <p title="// hi ">{who}</p>;`,
  c: `#include <stdio.h>
int total(const int *, int);
int total(const int *prices, int limit) { // note
  int sum = 0, price;
  while ((price = *prices++)) {
    if (price < limit) sum += price;
  }
  return sum;
}
static char *greet(char *who) { /* note */ printf("// hi %s", who); return who; }`,
  cpp: `#include <vector>
template <class T>
T total(const std::vector<T>& prices, T limit = 1) { // note
  T sum = 0;
  for (auto& price : prices) {
    if (price < limit) sum += price;
  }
  return sum;
}
struct Shop { Shop() = default; void greet(string who) { /* note */ cout << R"(// hi ")" << who << endl; } };`,
  csharp: `using System;
class Shop {
  int Size { get; set; }
  /// A note.
  int total(int[] prices, int limit) {
    var sum = 0;
    foreach (var price in prices) {
      if (price < limit) sum += Math.Abs(price);
    }
    return sum;
  }
  string greet(string who) => /* note */ @"// hi \\" + who;
}`,
  go: `package shop
import "fmt"
func total(prices []int, limit int) int { // note
	sum := 0
	for _, price := range prices {
		if price < limit { sum += price }
	}
	return sum
}
func (Shop) greet(who string) { /* note */ fmt.Println(\`// hi \`, who) }`,
  rust: `/// A note.
fn total<'a>(prices: &'a [i32], limit: i32) -> i32 {
    let mut sum = 0; /* a /* nested */ note */
    for price in prices {
        if *price < limit { sum += price; }
    }
    sum
}
impl Shop { fn greet(&self, who: &str) -> String { r#"// hi ""#.to_string() + who } }`,
  php: `<h1>It's a shop</h1>
<?php
function total($prices, $limit) { # note
  $sum = 0;
  foreach ($prices as $price) {
    if ($price < $limit) $sum += $price;
  }
  return $sum;
}
function greet($who) { /* note */ return '// hi ' . $who; } ?>
<p>Don't go</p>`,
  ruby: `require 'set'
=begin
A note.
=end
def total(prices, limit = 3) # note
  sum = 0
  prices.each do |price|
    sum += price if price < limit
  end
  sum
end
def greet(who)
  "// hi #{who}"
end`,
  kotlin: `package shop
fun total(prices: List<Int>, limit: Int): Int { // note
    var sum = 0
    for (price in prices) {
        if (price < limit) sum += price
    }
    return sum
}
fun greet(who: String) = /* note */ "// hi $who"
`,
};
