// Subjects that are someone else's by their name alone.
import type { Token } from '../reading';
import { MODEL_NOUN } from '../vocabulary/subjects';
import { pattern } from './pattern';

const SURNAMES = /^\p{Lu}\p{Ll}+ (?:['’]s (?!\p{Lu})|and \p{Lu}\p{Ll}+ $)/u;
const OWNS_MODEL = pattern(`^ (?!cox) _ 's (?!disease|syndrome|index) _? ${MODEL_NOUN} $`);
const DID_STUDY = pattern('developed|constructed|built|proposed|established|trained|validated|reported|designed');

/** "Lin's nomogram", and "Lin and Rao built". */
export const namesPeople = (subjectWords: Token[], verb: Token | undefined): boolean =>
  (OWNS_MODEL.test(subjectWords) || (verb !== undefined && DID_STUDY.test([verb]))) &&
  SURNAMES.test(subjectWords.map(({ text }) => `${text} `).join(''));

const METHOD_NAME = `(${MODEL_NOUN}|cox|bayes*|lasso|ridge|markov|poisson|gaussian|weibull|fine|random|logistic|elastic|support|gradient|super|
  vision|deep|machine|combined|clinical|radiomic*|rad|final|full|base*|risk|brier|dice|youden|shapley|poppk|catboost|adaboost)`;
const NAMED_MODEL = pattern(`^ the original? (?!${METHOD_NAME}) (?<name> <PROPN>) _{0,3} ${MODEL_NOUN} $`);
const BARE_NAME = pattern(
  `^ (the original?)? (?!${METHOD_NAME}) (?<name> <PROPN>) (<PROPN>|<NUM>)? ,? (by contrast ,?)? $`,
);
const WORD = /^\p{Lu}\p{Ll}{2}/u;
const COINED = /\p{Ll}{2}\p{Lu}|\p{Lu}{4}\d/u;

/** "The Brock model" is not this study's, once the protocol has said what that is called. An acronym may be a variant. */
export function namesRival(subjectWords: Token[]): boolean {
  const [modelName, bareName] = [NAMED_MODEL, BARE_NAME].map(
    (form) => form.find(subjectWords)?.groups.name?.first.text,
  );
  return WORD.test(modelName ?? '') || COINED.test(modelName ?? bareName ?? '');
}
