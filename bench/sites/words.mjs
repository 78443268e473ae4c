const COMMON = `the of to a and in is for that with you it as on this be are or can by if when an not
from will use file option set default value type function build name config module path error return`;
const ONSETS = 'b c d f g h j k l m n p r s t v w z br ch cl cr dr fl gr pl pr sh sp st tr'.split(
  ' ',
);
const VOWELS = 'a e i o u a e i o ai ea ou'.split(' ');
const ENDINGS = ['', '', '', 'n', 'r', 'l', 't', 'm', 'ck', 's', 'ing', 'ed', 'er', 'tion'];
const VOCABULARY = 40_000;

/** A seeded source of choices, and of made-up words that are as unevenly common as real ones. */
export function createWords(seed) {
  let state = seed;
  function random() {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  }
  const between = (least, most) => least + Math.floor(random() * (most - least + 1));
  const pick = (items) => items[between(0, items.length - 1)];
  const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

  const unique = new Set(COMMON.split(/\s/));
  const commonCount = unique.size;
  while (unique.size < VOCABULARY) {
    const syllables = between(1, unique.size < 1_000 ? 2 : 3);
    unique.add(times(syllables, () => pick(ONSETS) + pick(VOWELS)).join('') + pick(ENDINGS));
  }
  const vocabulary = [...unique];

  /** Zipf's law: an even logarithm of the rank gives rank n a chance in proportion to 1/n. */
  const fromRank = (first) => vocabulary[Math.floor(first * (VOCABULARY / first) ** random()) - 1];

  return {
    random,
    between,
    pick,
    times,
    word: () => fromRank(1),
    term: () => fromRank(commonCount),
  };
}
