// Loads the tagger, so import this only where there are sentences to check.
import { once } from '../../common/once';
import { Recent } from '../../common/recent';
import { applyEdits } from '../../common/text';
import { CITATION, OPAQUE } from '../../prose/passage';
import { readSentence } from '../../prose/read';
import type { Reading } from '../../prose/reading';
import type { Scope } from '../../scope/types';
import type { Rewrite, SentenceContext, SentenceVerdict } from '../rule';
import { phrasesVouchedFor } from './findings/own-phrases';
import { claimRules } from './index';
import { testsNamedIn } from './named-tests';

/** Enough for a long manuscript and its protocol. */
const CACHED_READINGS = 5000;

/** Vetting a rewrite reads the sentence again, so only its first faults get any. The rest do once those are mended. */
const MOST_REWRITTEN = 12;

const ABOUT_FIGURES = new Set(['claim/number-mismatch', 'claim/no-uncertainty']);

/** Holds one sentence against the study's scope, by every claim rule. */
export function checkSentence(sentence: string, scope: Scope, context: SentenceContext): SentenceVerdict {
  const allowed = pinnedTo(context.tests, scope);
  const reading = readingOf(sentence, scope, context);
  const { faults, unchecked } = judge(reading, allowed, context);
  const asserts = context.kind !== 'cell' && reading.assertions.some((assertion) => assertion.subject === 'this-study');
  const named = asserts ? testsNamedIn(reading.tokens, allowed).map((test) => test.id) : [];

  const vetted = (code: string, rewrites: Rewrite[]) => {
    const tried = distinct(sentence, rewrites).map((rewrite) => {
      if (rewrite.kind !== 'wording') return { rewrite, cures: true, raised: [] };
      const rewritten = applyEdits(sentence, rewrite.edits);
      const left = judge(readingOf(rewritten, scope, context), allowed, context).faults;
      const change = (of: string) => countOf(of, left) - countOf(of, faults);
      const cures =
        keepsMarkup(sentence, rewritten) &&
        (ABOUT_FIGURES.has(code) || keepsFacts(sentence, rewritten)) &&
        change(code) < 0;
      return { rewrite, cures, raised: left.filter((fault) => change(fault.code) > 0) };
    });
    const clean = tried.filter(({ cures, raised }) => cures && raised.length === 0);
    // Naming the right test can bring a wrong figure to light, which is no fault of the rewrite.
    const uncovering = tried.filter(
      ({ cures, raised }) => cures && raised.every((fault) => ABOUT_FIGURES.has(fault.code)),
    );
    return (clean.some(({ rewrite }) => rewrite.kind === 'wording' && !rewrite.lastResort) ? clean : uncovering)
      .map(({ rewrite }) => rewrite)
      .filter(({ lastResort }, index) => !lastResort || index === 0);
  };
  return {
    faults: faults.map((fault, index) => ({
      ...fault,
      rewrites: once(() => (index < MOST_REWRITTEN ? vetted(fault.code, fault.rewrites?.() ?? []) : [])),
    })),
    asserts,
    unchecked,
    ownPhrases: phrasesVouchedFor({ reading, scope: allowed, context }),
    restsOn: context.tests ? [...context.tests] : named,
  };
}

function judge(reading: Reading, scope: Scope, context: SentenceContext) {
  const faults: SentenceVerdict['faults'] = [];
  const input = { reading, scope, context };
  let unchecked = false;
  for (const rule of claimRules) {
    // A cell's labels are judged as cells of their own.
    if (context.kind === 'cell' && rule.code !== 'claim/number-mismatch') continue;
    for (const fault of rule.check(input)) {
      if (fault === 'unchecked') unchecked = true;
      else faults.push({ ...fault, code: rule.code });
    }
  }
  return { faults: faults.sort((a, b) => a.span.start - b.span.start), unchecked };
}

const countOf = (code: string, faults: SentenceVerdict['faults']) =>
  faults.filter((fault) => fault.code === code).length;

const keepsMarkup = (sentence: string, rewritten: string) =>
  [OPAQUE, CITATION].every((mark) => sentence.split(mark).length === rewritten.split(mark).length);

const FACT = /\b(?:https?:\/\/|www\.)\S*\w|\d[\d.,]*\d/g;

/** A rewrite of wording that lost a figure or an address would be a fault of ours, and is never offered. */
const keepsFacts = (sentence: string, rewritten: string) =>
  (sentence.match(FACT) ?? []).every((fact) => rewritten.includes(fact));

function distinct(sentence: string, rewrites: Rewrite[]): Rewrite[] {
  const results = rewrites.map(({ edits }) => applyEdits(sentence, edits));
  return rewrites.filter((_, index) => results.indexOf(results[index] ?? '') === index);
}

function pinnedTo(ids: readonly string[] | undefined, scope: Scope): Scope {
  if (!ids) return scope;
  const isPinned = ({ id }: { id: string }) => ids.includes(id);
  return { design: scope.design, tests: scope.tests.filter(isPinned), transports: scope.transports.filter(isPinned) };
}

const readings = new Recent<Reading>(CACHED_READINGS);

function readingOf(sentence: string, { design }: Scope, context: SentenceContext): Reading {
  const vocabulary = { modelNames: design.model_names, customAxes: design.custom_axes };
  const key = JSON.stringify([sentence, context.section, context.previous, vocabulary]);
  // The copy keeps the cache from holding on to the whole document that the sentence was cut from.
  return readings.get(key, () => readSentence(structuredClone(sentence), vocabulary, context));
}
