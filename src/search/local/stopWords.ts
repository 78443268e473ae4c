/** Words of English grammar, which a question is full of and which say nothing of its topic. */
export const STOP_WORDS = new Set(
  `a about am an and are aren as at be been being but by can cannot could did didn do does doesn
  don for from had has have how i if in into is isn it its me my of on or our should so than that
  the their them then there these they this those to was we were what when where which who why
  will with won would you your`.split(/\s+/),
);
