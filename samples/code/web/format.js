export function runLengths(text) {
  const letters = [...text];
  let encoded = '';
  let count = 1;
  for (let i = 1; i <= letters.length; i++) {
    if (letters[i] === letters[i - 1]) {
      count++;
    } else {
      encoded += count + letters[i - 1];
      count = 1;
    }
  }
  return encoded;
}

export function squeeze(text) {
  return text.replace(/(.)\1*/gsu, (run, letter) => [...run].length + letter);
}

export function packRow(row) {
  const pixels = [...row];
  let packed = '';
  let count = 1;
  for (let i = 1; i < pixels.length; i++) {
    if (pixels[i] === pixels[i - 1]) {
      count++;
    } else {
      packed += count + pixels[i - 1];
      count = 1;
    }
  }
  return packed;
}

export function countVowels(text) {
  const found = text.match(/[aeiou]/g);
  return found ? found.length : 0;
}

export function isLeapYear(year) {
  if (year % 100 === 0) {
    return false;
  }
  return year % 4 === 0;
}

export function slugify(title) {
  const words = title.toLowerCase().split(/[^a-z0-9]+/);
  return words.filter((word) => word !== '').join('-');
}
