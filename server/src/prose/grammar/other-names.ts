// Subjects that are someone else's by their name alone.
import type { Token } from '../reading';
import { DATA_NOUN } from '../vocabulary/designs';
import { SHARE } from '../vocabulary/function-words';
import { MODEL_NOUN, OWN } from '../vocabulary/subjects';
import { type Pattern, pattern } from './pattern';

const SURNAMES = /^\p{Lu}\p{Ll}+ (?:['’]s (?!\p{Lu})|and \p{Lu}\p{Ll}+ $)/u;
/** "Harrell's concordance index" and "Platt's method" are no rival models. */
const OWNS_MODEL = pattern(
  `^ (?!cox|brier) _ 's (?!disease|syndrome) _? (model|nomogram|score|signature|classifier|network) $`,
);
const DID_STUDY = pattern('developed|constructed|built|proposed|established|trained|validated|reported|designed');

/** "Lin's nomogram", and "Lin and Rao built". */
export const namesPeople = (subjectWords: Token[], verb: Token | undefined): boolean =>
  (OWNS_MODEL.test(subjectWords) || (verb !== undefined && DID_STUDY.test([verb]))) &&
  SURNAMES.test(subjectWords.map(({ text }) => `${text} `).join(''));

const METHOD_NAME = `(${MODEL_NOUN}|cox|bayes*|lasso|ridge|markov|poisson|gaussian|weibull|fine|random|logistic|elastic|support|gradient|super|
  vision|deep|machine|combined|fusion|integrated|hybrid|multi*|reduced|simplified|extended|updated|recalibrated|clinical|radiomic*|rad|final|full|base*|risk|brier|dice|youden|shapley|shap|auc+|auroc+|auprc|poppk|catboost|adaboost)`;
const NAMED_MODEL = pattern(
  `^ the original? (?!${METHOD_NAME}) (?<name> <PROPN>) _{0,4} ${MODEL_NOUN} (, by contrast ,?)? $`,
);
const BARE_NAME = pattern(
  `^ (the original?)? (?!${METHOD_NAME}) (?<name> <PROPN>) (<PROPN>|<NUM>)? ,? (by contrast ,?)? $`,
);
/** A rival's figure may be this study's own comparison, and is checked. */
const IS_OWN = pattern(`${OWN}|${SHARE}`);
const WORD = /^\p{Lu}\p{Ll}{2}/u;
/** A short acronym may be a variant of the study's own model. */
const COINED = /\p{Ll}\p{Lu}|[\p{Lu}\d]{4}/u;
const HAS_A_HISTORY = pattern(
  '(has|have) (since|already|long)? (been _? (validated|tested|confirmed|replicated)|proved)',
);
/** A data set has a name too. */
const IS_DATA = pattern(
  `(used|served|serves) (as|for|to)|(is|was) (a|an|the) _{0,4} (${DATA_NOUN}|study)|provided|comprised|contained|included`,
);

/** "The Downton score" is not this study's, if it has a history or the protocol calls the model something else. */
export function namesRival(subjectWords: Token[], words: Token[], hasNames: boolean): boolean {
  if (!hasNames && !HAS_A_HISTORY.test(words)) return false;
  const nameIn = (form: Pattern) => form.find(subjectWords)?.groups.name?.first.text;
  const modelName = nameIn(NAMED_MODEL);
  if (IS_OWN.test(words) || (!modelName && IS_DATA.test(words))) return false;
  return WORD.test(modelName ?? '') || COINED.test(modelName ?? nameIn(BARE_NAME) ?? '');
}
