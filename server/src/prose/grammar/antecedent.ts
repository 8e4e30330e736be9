// Whether a sentence goes on about someone else's work, which the sentence before it brought up.
import type { Token } from '../reading';
import { ADVERB } from '../vocabulary/function-words';
import { MODEL_NOUN, OTHERS } from '../vocabulary/subjects';
import { pattern } from './pattern';
import { CITES, IS_OWN, NAMES_MODEL } from './subject';
import { tokenise } from './tokens';

const OPENING = `^ ((${ADVERB}|however|but|in addition|for example) ,?)?`;
const PRONOUN = pattern(`${OPENING} (it|its|they|their|(these|both|all) _? ${MODEL_NOUN})`);
const THE_MODEL = pattern(`${OPENING} the ${MODEL_NOUN}`);
const NAMES_AUTHORS = pattern('^ ((?!by|of|to|with) _){1,8} (et (al|al.)|colleagues|coworkers)');
const OPENS_WITH_OTHERS = pattern(`${OPENING} (the|a|an)? ${OTHERS}`);
/** A citation in the methods credits a tool, and the model that follows is still this study's. */
const CREDITS_TOOL = pattern('(was|were) _? (trained|fitted|built|implemented|based|used|adopted|adapted|chosen)');

export function followsOthers(tokens: Token[], previous: string | undefined, modelNames: readonly string[]): boolean {
  if (!previous) return false;
  const isPronoun = PRONOUN.test(tokens);
  if (!(isPronoun || THE_MODEL.test(tokens)) || IS_OWN.test(tokens)) return false;
  const before = tokenise(previous, modelNames);
  if (IS_OWN.test(before)) return false;
  if (NAMES_AUTHORS.test(before)) return true;
  const citesModel = CITES.test(before) && !CREDITS_TOOL.test(before) && !THE_MODEL.test(before);
  return isPronoun && NAMES_MODEL.test(before) && (citesModel || OPENS_WITH_OTHERS.test(before));
}
