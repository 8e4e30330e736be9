import { findingAssertions } from './assertions/findings';
import { wordingAssertions } from './assertions/wording';
import { followsOthers } from './grammar/antecedent';
import { readClauses } from './grammar/clauses';
import { tokenise } from './grammar/tokens';
import type { Reading, StudyVocabulary } from './reading';
import { MAX_SENTENCE_LENGTH } from './sentences';

/** Reads a sentence into clauses and assertions. `section` holds the headings above it, outermost first. */
export function readSentence(
  text: string,
  vocabulary: StudyVocabulary,
  context?: { section: readonly string[]; previous?: string },
): Reading {
  const tokens = tokenise(text.slice(0, MAX_SENTENCE_LENGTH), vocabulary.modelNames);
  const clauses = readClauses(
    { text, tokens, section: context?.section ?? [] },
    {
      followsOthers: followsOthers(tokens, context?.previous, vocabulary.modelNames),
      hasNames: vocabulary.modelNames.length > 0,
    },
  );
  const assertions = [...wordingAssertions(tokens, clauses, vocabulary), ...findingAssertions(text, clauses)];
  return { text, tokens, clauses, assertions };
}
