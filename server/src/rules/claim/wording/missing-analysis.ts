// Rewords a finding whose analysis the protocol lacks. Even a hedged finding would say that the analysis was done.
import { type Edit, textAt } from '../../../common/text';
import type { CalibrationAssertion, UseAssertion } from '../../../prose/assertions/wording-types';
import { isPlural } from '../../../prose/grammar/counts';
import { after, before } from '../../../prose/grammar/neighbours';
import { type Phrase, pattern } from '../../../prose/grammar/pattern';
import type { Clause, Reading, Token } from '../../../prose/reading';
import { hedge } from '../../../prose/rewriting/hedge-claim';
import { removeListItem } from '../../../prose/rewriting/lists';
import { asPurpose } from '../../../prose/rewriting/purpose';
import { ancestry, reachOf, underQuestion } from '../../../prose/rewriting/question';
import { only, removeWords, replaceWords, together } from '../../../prose/rewriting/words';
import type { Scope } from '../../../scope/types';
import type { Rewrite } from '../../rule';
import { CURVE, missingFrom, type Source, TEST_OF_FIT } from './analyses';
import { lastResort, offer } from './offers';

/** Nothing where the study has the analysis, or the sentence does not rest on one. */
export function withoutAnalysis(reading: Reading, scope: Scope, said: CalibrationAssertion | UseAssertion): Rewrite[] {
  const source = missingFrom(scope);
  if (!source) return [];
  const reporters = ancestry(said.clause).filter(({ link }) => /^(main|subordinate)$/.test(link));
  return reporters.flatMap((reporter) => {
    const hasResults =
      RESULT.test(textAt(reading.text, reachOf(reading, reporter))) || CITES_FIGURE.test(reading.tokens);
    const shorter = withoutItem(reading, reporter, source);
    const finding = shorter && said.role === 'noun' && removeListItem(reading, said.clause, said.phrase, 'noun');
    // A ROC curve may hint at usefulness, but says nothing of calibration.
    const hedged = shorter && said.kind === 'use' && hedge(reading, said);
    return [
      ...offer(
        'Say what it would take',
        !hasResults && (asNeeded(reading, reporter, source) ?? fromPreface(reading, reporter, source)),
      ),
      ...offer(
        'Say only that it was assessed',
        (source !== CURVE || CURVE.named.test(reporter.subjectWords)) && asUsed(reading, reporter),
      ),
      ...offer(DROP, finding && together(shorter, finding)),
      ...offer(DROP, shorter),
      ...lastResort(offer(DROP, hedged && together(shorter, hedged))),
    ];
  });
}

const CITES_FIGURE = pattern('(figure+|fig|fig.|figs|table) .? (<NUM>|s*|1*|2*|3*|4*|5*|6*)');
const DROP = 'Drop the analysis that the study lacks';
/** A statistic, or more thresholds than one range: the author has run the analysis. */
const RESULT =
  /(?:\d[.·]\d|\d ?%)(?:.*?(?:\d[.·]\d|\d ?%)){2}|\d[-–]\d+%.*\d[-–]\d+%|[=<>] ?0?[.·]\d|(?:slope|score|error|benefit)s? (?:of |was )?(?:nearly )?\d/i;

/** "The DCA showed that it was useful" becomes "DCA would be needed to show whether it was useful". */
function asNeeded(reading: Reading, clause: Clause, source: Source): Edit[] | undefined {
  const subject = source.subject.find(clause.subjectWords);
  const purpose = subject && asPurpose(reading, clause, 'would be needed to');
  const list = subject?.groups.list;
  return list && purpose && [...asIndefinite(reading, subject.first, list), ...purpose];
}

/** The same, for an analysis that was run: "The DCA was used to assess whether…". */
function asUsed(reading: Reading, clause: Clause): Edit[] | undefined {
  const { frame, list } = TEST_OF_FIT.subject.find(clause.subjectWords)?.groups ?? {};
  const isMany =
    list && (frame !== undefined || isPlural(list.last) || list.tokens.some(({ normal }) => normal === 'and'));
  return list && asPurpose(reading, clause, `${isMany ? 'were' : 'was'} used to`, 'assess');
}

/** "On calibration plots, the risks agreed" becomes "Calibration plots would be needed to show whether the risks agreed". */
function fromPreface(reading: Reading, clause: Clause, source: Source): Edit[] | undefined {
  const { frame, list, comma } = source.preface.find(clause.words)?.groups ?? {};
  if (!frame || !list || !comma || clause.topic === 'authors') return undefined;
  return [
    ...asIndefinite(reading, frame.first, list),
    { span: comma.span, newText: ' would be needed to show whether' },
    ...underQuestion(reading, clause),
  ];
}

const COUNTABLE = pattern('^ ((?!and|,) _){0,4} (curve|plot|chart|graph|diagram|test) (and|,|$)');

/** "The calibration plot" would say that there is one. Whatever leads up to the list goes too. */
function asIndefinite(reading: Reading, opening: Token, list: Phrase): Edit[] {
  const isDefinite = /^(the|our)$/.test(list.first.normal);
  const last = isDefinite ? list.first : before(reading.tokens, list.first).at(-1);
  const later = list.tokens.slice(1).filter(({ normal }) => normal === 'the');
  const articles = later.flatMap((the) =>
    COUNTABLE.test(after(list.tokens, the)) ? replaceWords(reading, only(the), 'a') : removeWords(reading, only(the)),
  );
  if (!last || last.index < opening.index) return articles;
  const needsArticle =
    list.first.normal !== 'a' &&
    list.last.normal !== 'analyses' &&
    COUNTABLE.test(list.tokens.slice(Number(isDefinite)));
  const words = { first: opening, last };
  return [...(needsArticle ? replaceWords(reading, words, 'a') : removeWords(reading, words)), ...articles];
}

/** "The ROC curve and DCA showed…" keeps the analysis that the study has. */
function withoutItem(reading: Reading, { subjectWords, tense, verb }: Clause, source: Source): Edit[] | undefined {
  const item = source.item.find(subjectWords);
  if (!item || tense !== 'past' || source.subject.test(subjectWords)) return undefined;
  const kept = subjectWords.filter((word) => !item.tokens.includes(word));
  // "The AUC and the plot were…" would be left with the wrong verb.
  if (verb?.normal === 'were' && !kept.some((word) => word.normal === 'and' || isPlural(word))) return undefined;
  const abbreviation = ABBREVIATION.find(after(reading.tokens, item.last));
  const words = { first: item.first, last: (abbreviation ?? item).last };
  const comma = item.groups.last && before(subjectWords, item.first, 40).findLast(({ normal }) => normal === ',');
  // Two items need no comma between them.
  const spare =
    kept.filter(({ normal }) => normal === ',').length === 1 && COMMA_AND.find(after(subjectWords, words.last));
  return [
    ...(comma ? [{ span: comma, newText: ' and' }] : []),
    ...removeWords(reading, spare ? { first: words.first, last: spare.first } : words),
  ];
}

const COMMA_AND = pattern('^ , and');
const ABBREVIATION = pattern('^ \\( (dca|cic) \\)');
