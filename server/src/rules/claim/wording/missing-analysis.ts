// Rewords a finding whose analysis the protocol lacks. Even a hedged finding would say that the analysis was done.
import { type Edit, textAt } from '../../../common/text';
import type { Worded } from '../../../prose/assertions/wording-types';
import { isPlural } from '../../../prose/grammar/counts';
import { after, before } from '../../../prose/grammar/neighbours';
import { type Match, type Pattern, type Phrase, pattern } from '../../../prose/grammar/pattern';
import { baseOf, isBe } from '../../../prose/grammar/verbs';
import type { Clause, Reading, Token } from '../../../prose/reading';
import { hedge } from '../../../prose/rewriting/hedge-claim';
import { asOpenQuestion, asUnshown, reachOf, underQuestion } from '../../../prose/rewriting/question';
import { holdsFacts, only, removeWords, replaceWords, together } from '../../../prose/rewriting/words';
import { CALIBRATION_PLOT } from '../../../prose/vocabulary/calibration';
import { ADVERB, MODIFIER } from '../../../prose/vocabulary/function-words';
import { ANY_PRAISE, PRAISE, SHOWING_VERB } from '../../../prose/vocabulary/merit';
import { DECISION_CURVE } from '../../../prose/vocabulary/service';
import type { Scope } from '../../../scope/types';
import type { Rewrite } from '../../rule';
import { lacksCalibration, lacksNetBenefit } from './lacking';
import { lastResort, offer } from './offers';

const ANALYSIS = '(analysis|analyses|method|plot+|curve+|results|findings)';

const MEASURED = '(discriminat*|accura*|auc+|auroc+|roc|c (index|statistic)|sensitivity|specificity)';

interface Source {
  /** Any mention of it. */
  named: Pattern;
  /** A subject that holds nothing else. */
  subject: Pattern;
  /** "On calibration plots, …" */
  preface: Pattern;
  /** Its place in a list of other analyses. */
  item: Pattern;
}

function sourceOf(name: string): Source {
  const one = `(the|a|our)? (internal|bootstrap|bootstrapped|clinical|subsequent|further|additional|corrected|<PROPN>? (model|nomogram) 's?){0,2} ${name} ${ANALYSIS}{0,2}`;
  const all = `${one} ((,|and){1,2} ${one}){0,2}`;
  return {
    named: pattern(name),
    subject: pattern(
      `^ (?<frame> both|the? (results|findings|result) (of|from))? (?<list> ${all}) ((of|for|in|on) ((?!${MEASURED}|<AUX>) _){1,20})? (both|all)? $`,
    ),
    preface: pattern(
      `^ (,|and|but){0,2} (?<frame> in|on|by|using|through|as *ed (by|in)|as shown (by|in)|(according to|based on) (the results of)?) (?<list> ${all}) (?<comma> ,)`,
    ),
    item: pattern(
      `(?<=roc|characteristic|discrimination) and calibration (?=curves|plots)|(?<last> ,? and ${one} $)|, ${one} (?=,|and)|^ ${one} (,|and)`,
    ),
  };
}

const [CURVE, PLOT] = [sourceOf(DECISION_CURVE), sourceOf(CALIBRATION_PLOT)];
const EITHER = sourceOf(
  `(${DECISION_CURVE}|${CALIBRATION_PLOT}|(calibration|decision) (?=and (calibration|decision)))`,
);

function missingFrom(scope: Scope): Source | undefined {
  if (lacksCalibration(scope)) return lacksNetBenefit(scope) ? EITHER : PLOT;
  return lacksNetBenefit(scope) ? CURVE : undefined;
}

/** Nothing where the study has the analysis, or the sentence does not rest on one. */
export function withoutAnalysis(reading: Reading, scope: Scope, said: Worded): Rewrite[] {
  const source = missingFrom(scope);
  if (!source) return [];
  const reporters = ancestry(said.clause).filter(({ link }) => /^(main|subordinate)$/.test(link));
  return reporters.flatMap((reporter) => {
    const hasResults = RESULT.test(textAt(reading.text, reachOf(reading, reporter)));
    const shorter = withoutItem(reading, reporter, source);
    const hedged = shorter && hedge(reading, said);
    return [
      ...offer(
        'Say what it would take',
        !hasResults && (asNeeded(reading, reporter, source) ?? fromPreface(reading, reporter, source)),
      ),
      ...offer(
        'Say only that it was assessed',
        (source !== CURVE || CURVE.named.test(reporter.subjectWords)) && asUsed(reading, reporter),
      ),
      ...offer(DROP, shorter),
      ...lastResort(offer(DROP, hedged && together(shorter, hedged))),
    ];
  });
}

const DROP = 'Drop the analysis that the study lacks';
/** A statistic, or more thresholds than one range: the author has run the analysis. */
const RESULT =
  /(?:\d[.·]\d|\d ?%)(?:.*?(?:\d[.·]\d|\d ?%)){2}|[=<>] ?0?[.·]\d|(?:slope|score|error|benefit)s? (?:of |was )?(?:nearly )?\d/i;

const OTHER_MERIT = pattern(`${MEASURED}|outperform+|predictive (value|ability|power|performance)`);
/** "Whether there was no evidence of a fault" asks nothing. */
const DENIES = pattern('there (was|is) no');

/** For a finding that names no analysis as its subject. A question must not take in what the study did measure. */
export function asUnsettled(reading: Reading, { clause }: Worded): Rewrite[] {
  const edits = asUnassessed(reading, clause) ?? asOpenQuestion(reading, clause, 'shown') ?? asUnshown(reading, clause);
  return offer(
    'Say that it is still to be shown',
    !OTHER_MERIT.test(clause.tokens) &&
      !DENIES.test(clause.words) &&
      edits &&
      together(edits, asSupposed(reading, clause)),
  );
}

/** A curve that nobody drew "would lie" somewhere. */
function asSupposed(reading: Reading, { verb, subjectWords, tense }: Clause): Edit[] {
  const base = verb && tense === 'past' && EITHER.named.test(subjectWords) && (isBe(verb) ? 'be' : baseOf(verb));
  if (!base) return [];
  const adverb = before(reading.tokens, verb, 1).find(({ tag }) => tag === 'ADV');
  return replaceWords(
    reading,
    { first: adverb ?? verb, last: verb },
    ['would', adverb?.text, base].filter(Boolean).join(' '),
  );
}

const WAS_SEEN = pattern(
  `^ (,|and|but){0,2} (?<praise> (a|an)? ${ADVERB}? (${PRAISE}|no|little|negligible|minimal)) ((?!,) _){1,14}? (?<verb> (was|is) ${ADVERB}? (observed|seen|found|achieved|noted|shown|obtained|detected|illustrated|demonstrated|confirmed|revealed|indicated))`,
);

/** "Good calibration was seen" becomes "Calibration remains to be assessed". */
function asUnassessed(reading: Reading, { words }: Clause): Edit[] | undefined {
  const { praise, verb } = WAS_SEEN.find(words)?.groups ?? {};
  return praise && verb && [...removeWords(reading, praise), ...replaceWords(reading, verb, 'remains to be assessed')];
}

const ancestry = (clause: Clause): Clause[] => [clause, ...(clause.parent ? ancestry(clause.parent) : [])];

const REPORTS = pattern(
  `^ (both|all)? ${ADVERB}{0,2} (has|have)? ${ADVERB}? (?!with|have+) (${SHOWING_VERB}|manifest+|imply+|denote+|depict+|find+) (the (point|view|idea))? (?<that> that)?`,
);

/** "The DCA showed that it was useful" becomes "DCA would be needed to show whether it was useful". */
function asNeeded(reading: Reading, clause: Clause, source: Source): Edit[] | undefined {
  const subject = source.subject.find(clause.subjectWords);
  const purpose = subject && asPurpose(reading, clause, 'would be needed to');
  const list = subject?.groups.list;
  return list && purpose && [...asIndefinite(reading, subject.first, list), ...purpose];
}

const TEST_OF_FIT = sourceOf(
  `(${DECISION_CURVE}|${CALIBRATION_PLOT}|(hosmer and? lemeshow|hl|h l) (goodness of fit)? (test+|statistic+))`,
);

/** The same, for an analysis that was run: "The DCA was used to assess whether…". */
function asUsed(reading: Reading, clause: Clause): Edit[] | undefined {
  const { frame, list } = TEST_OF_FIT.subject.find(clause.subjectWords)?.groups ?? {};
  const isMany =
    list && (frame !== undefined || isPlural(list.last) || list.tokens.some(({ normal }) => normal === 'and'));
  return list && asPurpose(reading, clause, `${isMany ? 'were' : 'was'} used to`);
}

/** Makes what the clause's subject showed into what it is for. */
function asPurpose(reading: Reading, clause: Clause, opening: string): Edit[] | undefined {
  const subject = clause.subjectWords.at(-1);
  const predicate = subject && after(reading.tokens, subject, 30).filter(({ aside }) => !aside);
  const report = predicate && !clause.passive ? REPORTS.find(predicate) : undefined;
  const aim = report && aimOf(reading, report);
  const twins = reading.clauses
    .filter(({ parent, link, tense }) => parent === clause && link === 'verb' && tense === clause.tense)
    .map(({ verb }) => {
      const base = verb && baseOf(verb);
      return base ? replaceWords(reading, only(verb), base) : undefined;
    });
  if (!report || !aim || !twins.every((edits) => edits !== undefined)) return undefined;
  const words = opening.includes('used') ? aim.words.replace(/^(show|establish)/, 'assess') : aim.words;
  const reworded = replaceWords(reading, { first: report.first, last: aim.last }, `${opening} ${words}`);
  return together([...reworded, ...twins.flat()], underQuestion(reading, clause));
}

const PRAISED = pattern(
  `^ (a|an|(?<definite> the))? ${ADVERB}? ${PRAISE} ((degree|level) of)? (?!and|,|_{0,12} (than|compared|and (a|an)? ${ANY_PRAISE})) (?=${MODIFIER})`,
);
const OMITS_THAT = pattern(
  '^ ((?!,|and|that|which|when|if|where|while) _){1,10} (<AUX>|had|showed|performed|provided|owned|possessed|fitted|agreed)',
);
const OF_SOMETHING = pattern(`^ ${MODIFIER}{1,4} of`);

const OPENS_FINDING = pattern('^ (<DET>|its|their|<ADJ>|only|more|<PROPN>)');

/** The words that take the place of "showed", up to `last`. They take no praise for granted. */
function aimOf(reading: Reading, report: Match): { words: string; last: Token } | undefined {
  const rest = after(reading.tokens, report.last, 20);
  if (report.groups.that || OMITS_THAT.test(rest)) return { words: 'show whether', last: report.last };
  const praise = PRAISED.find(rest);
  if (!praise) return OPENS_FINDING.test(rest) ? { words: 'establish', last: report.last } : undefined;
  const isDefinite = praise.groups.definite || OF_SOMETHING.test(after(reading.tokens, praise.last));
  return { words: isDefinite ? 'assess the' : 'assess', last: praise.last };
}

/** "On calibration plots, the risks agreed" becomes "Calibration plots would be needed to show whether the risks agreed". */
function fromPreface(reading: Reading, clause: Clause, source: Source): Edit[] | undefined {
  const { frame, list, comma } = source.preface.find(clause.words)?.groups ?? {};
  if (!frame || !list || !comma) return undefined;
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
function withoutItem(reading: Reading, { subjectWords, tense }: Clause, source: Source): Edit[] | undefined {
  const item = source.item.find(subjectWords);
  if (!item || tense !== 'past' || source.subject.test(subjectWords)) return undefined;
  const abbreviation = ABBREVIATION.find(after(reading.tokens, item.last));
  const words = { first: item.first, last: (abbreviation ?? item).last };
  const comma = item.groups.last && before(subjectWords, item.first, 40).findLast(({ normal }) => normal === ',');
  if (holdsFacts(reading, item.span) && !ABBREVIATED_WITHIN.test(reading.text)) return undefined;
  return [...(comma ? [{ span: comma, newText: ' and' }] : []), ...removeWords(reading, words)];
}

const ABBREVIATION = pattern('^ \\( (dca|cic) \\)');
const ABBREVIATED_WITHIN = /\((DCA|CIC)\)/;
