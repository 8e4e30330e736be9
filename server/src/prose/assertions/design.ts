import { after, before } from '../grammar/neighbours';
import { type Match, pattern } from '../grammar/pattern';
import { CITES } from '../grammar/subject';
import { CITATION } from '../passage';
import type { Clause, Token } from '../reading';
import { DATA_NOUN, TESTING_NOUN, TESTING_VERB, UNIT_OF_DATA } from '../vocabulary/designs';
import { ADVERB, BE, COUNT, MODIFIER } from '../vocabulary/function-words';
import { PERFORMANCE } from '../vocabulary/merit';
import { SITE_NOUN } from '../vocabulary/places';
import { MODEL_NOUN, OWN } from '../vocabulary/subjects';
import { usageOf } from './data-use';
import { DESIGN_FORMS } from './design-forms';
import { sitesIn } from './sites';
import { isInCommonUse, observed, type Place, withoutOverlaps } from './worded';
import type { DesignAssertion, Worded } from './wording-types';

/** Every mention of a test's design, whether asserted ("was externally tested") or taken as given ("in the external cohort"). */
export function designAssertions({ clause, sentence }: Place): DesignAssertion[] {
  const found = DESIGN_FORMS.flatMap(({ design, role, form, ifScored }) =>
    form.all(clause.tokens).flatMap((match): DesignAssertion | [] => {
      const usage = usageOf(match, clause, sentence);
      if (ifScored && (!usage.use || usage.use === 'development')) return [];
      if (usage.use === 'development' && IS_BORROWED_DATA.test(match.tokens) && !TESTS.test(sentence)) return [];
      if ((role === 'noun' || IS_ANY_STUDY.test(match.tokens)) && !SPEAKS_OF_MODEL.test(sentence)) return [];
      if (IS_SOURCE_OF_MATERIAL.test(match.tokens) && !usage.use && !SPEAKS_OF_MODEL.test(sentence)) return [];
      const { marker = match, head } = match.groups;
      const said = observed(clause, match, role);
      const isGeneral =
        (isGeneralTruth(clause, match) && !IS_OWN.test(sentence)) ||
        (!usage.use && isKindOfData(clause, match)) ||
        isInCommonUse(sentence);
      return {
        ...said,
        kind: 'design',
        design,
        marker,
        head,
        sites: sitesIn(match, design, usage, { clause, sentence }),
        subject:
          isGeneral || isOthersTest(clause, match) ? 'other' : isOwnSet(clause, match) ? 'this-study' : said.subject,
        stance: stanceOf(said, sentence),
      };
    }),
  );
  const names = [...new Set(found.map(({ design }) => design))];
  return names.flatMap((name) => withoutOverlaps(found.filter(({ design }) => design === name)));
}

/** "A prospective cohort" and "at three hospitals" name a test only where a model is in view. */
const IS_ANY_STUDY = pattern(
  `^ (prospective|separate|outside) (?!_{0,3} ${TESTING_NOUN})|^ external ((?!${TESTING_NOUN}) _){0,3} ${UNIT_OF_DATA} $`,
);
const SPEAKS_OF_MODEL = pattern(
  `${MODEL_NOUN}|${PERFORMANCE}|validat*|verification|evaluation|assigned|classified|testing|tested|(test|training) (set|sets|cohort|cohorts|data*)|robustness|experiment+|outperform+|we (evaluate+|test+|benchmark+) (it|on)|^ our <PROPN> (was|is) ${TESTING_VERB}`,
);
/** "Slides from external laboratories were reviewed". */
const IS_SOURCE_OF_MATERIAL = pattern(`^ external (?=*s) ${SITE_NOUN} $`);
const IS_BORROWED_DATA = pattern('^ external (data|dataset|datasets) $');
const TESTS = pattern(`${TESTING_VERB}|${TESTING_NOUN}|${PERFORMANCE}|the external data*`);
const IS_OWN = pattern(OWN);
const TAKEN_AS_GIVEN = pattern(
  `(in|on|for|from|during|of|to|between) (both|all)? (the|our) (${MODIFIER}|and|,){0,5} $`,
);
const SCENE_OF_RESULT = pattern('(in|on|during|upon|at) (both|an)? (internal and)? $');
const IS_TESTING = pattern(
  `${BE} (not|never|yet|${ADVERB}){0,3} (${TESTING_VERB}|included|used|available)|did not _? ${TESTING_VERB}`,
);
const ASIDE_OF_FACT = pattern('(which|that) (was|were) $');
const STILL_TO_DO = pattern(
  `^ (_{0,4} ${BE})? ${ADVERB}? (needed|required|warranted|pending|planned|recommended|lacking)`,
);

const PURPOSE_FULFILLED = pattern(
  '^ (in order)? to ((?!,) _){1,20} (,|(?=we)) (we <ADV>? (?!aim*|plan*|intend*|propos*) *ed|_{1,12} (was|were))',
);
/** "We publish the equation to allow external testing", "we are seeking partners for it". */
const MADE_POSSIBLE = pattern(
  `(?<=(report+|provide+|release+|publish+|share+|list+|give+|present+|available|deposit+) _{0,16}) (to (facilitate|enable|allow|permit|support|encourage|aid)|facilitating|enabling|allowing) for? (${MODIFIER}|and){0,3} $|
  (seek|seeking|looking for|welcome|invite|applied for|applying for) _{1,8} (for|in|to) ${MODIFIER}{0,2} (a|an)? $`,
);
const FURTHER = pattern('(further|additional|larger|future) _? $');

const WAS_TESTED = pattern(`^ (the|these|our)? (promising|potential) _{1,8} (was|were) ${ADVERB}? ${TESTING_VERB}`);
const POINTED_AT = pattern('(this|our|the) $');

function stanceOf({ clause, phrase, stance, role }: Worded, sentence: Token[]): Worded['stance'] {
  // "The promising results were confirmed in…" hedges the results, and not the test.
  if (stance === 'hedged' && clause.tense === 'past' && WAS_TESTED.test(clause.words)) return 'asserted';
  if (MADE_POSSIBLE.test(before(clause.tokens, phrase.first))) return 'future';
  if (stance === 'aim' && PURPOSE_FULFILLED.test(sentence)) return 'asserted';
  if (
    clause.tense !== 'past' &&
    FURTHER.test(before(clause.tokens, phrase.first)) &&
    !clause.passive &&
    !REPORTS.test(clause.words)
  )
    return 'future';
  if (STILL_TO_DO.test(after(clause.tokens, phrase.last))) return 'future';
  // "The AUC did not fall in the external cohort" still says that there was one.
  const survives = (stance === 'negated' || stance === 'hedged') && phrase.last.normal !== 'validity';
  const lead = before(clause.tokens, phrase.first);
  // After a past verb, "and could" says what the model was able to do.
  const isPast =
    clause.tense === 'past' ||
    (clause.verb?.normal === 'could' && clause.link === 'verb' && clause.parent?.tense === 'past');
  const setsTheScene = isPast && SCENE_OF_RESULT.test(lead) && !IS_TESTING.test(clause.words);
  return survives &&
    (TAKEN_AS_GIVEN.test(lead) ||
      setsTheScene ||
      ASIDE_OF_FACT.test(lead) ||
      (role === 'adverb' && POINTED_AT.test(lead)))
    ? 'asserted'
    : stance;
}

const REPORTS = pattern(
  'show+|demonstrate+|confirm+|suggest+|indicate+|reveal+|support+|yield+|achieve+|outperform+|underscore+|validate+|highlight+|verify+|prove+|corroborate+|gives (?=_{0,6} <NUM>)',
);

/** "External validation is the best test of a model". */
function isGeneralTruth(clause: Clause, { first }: Match): boolean {
  if (clause.tense !== 'present' || !clause.verb || TAKEN_AS_GIVEN.test(before(clause.tokens, first))) return false;
  if (REPORTS.all(clause.words).some((report) => report.first === clause.verb)) return false;
  if (DEFINES.test(clause.words)) return true;
  return clause.topic === 'generic' || (clause.subjectWords[0] === first && !clause.passive);
}

const ANY_SUCH_DATA = pattern(`to <VERB> ((?!the|our|a|an) _){0,8} $`);
const NAMES_DATA = pattern(`^ multi* _{0,6} ${DATA_NOUN} $`);

/** "The layer learns to harmonise multicentre scans". */
const isKindOfData = ({ tense, tokens }: Clause, match: Match) =>
  tense === 'present' && NAMES_DATA.test(match.tokens) && ANY_SUCH_DATA.test(before(tokens, match.first));

const DEFINES = pattern('(is|are) <ADV>? (considered|regarded|defined|seen|viewed|preferred)');
const CITED_BEFORE =
  pattern(`((reported|described|seen|observed|found) in|(line|consistent|agreement|keeping|contrast) with|(similar|comparable|contrast) to|unlike) (a|an) _? $|
  (outperform+|surpass+|than|against) (the|a|an|${COUNT}) $|pretrained _{0,6} $|established and $|(previous|prior|earlier|past|published) $`);
const CITED_AFTER = pattern(`^ (by <PROPN> (et|and)|of the <PROPN> _{0,2} (${CITATION}|\\[))`);

const COMPARATORS = pattern(
  `^ the? (other|most|existing|conventional|traditional|established) ${MODIFIER}{0,3} ${MODEL_NOUN} $`,
);
/** "The published model was externally tested in 90 infants" is what this study did with it. */
const TAKEN_UP = pattern(`^ (the|${COUNT}) previously? published _{0,4} ${MODEL_NOUN}`);
const ON_COUNT = pattern('(in|on|with|using) _{0,3} <NUM>');
const IN_OURS = pattern('(in|on) our $');

/** "Older scores did worse in our external cohort": the models are others', and the test is this study's. */
function isOwnSet({ tokens, subjectWords, tense, passive }: Clause, { first }: Match): boolean {
  const lead = before(tokens, first);
  if (tense === 'past' && TAKEN_UP.test(subjectWords)) return ON_COUNT.test(tokens) && !CITES.test(tokens);
  if (tense !== 'past' || passive || !COMPARATORS.test(subjectWords)) return false;
  return IN_OURS.test(lead) || (TAKEN_AS_GIVEN.test(lead) && !CITES.test(tokens));
}

/** The test is someone else's, in a sentence that is otherwise about this study. */
const isOthersTest = ({ tokens }: Clause, { first, last }: Match) =>
  last.normal === 'studies' || CITED_BEFORE.test(before(tokens, first)) || CITED_AFTER.test(after(tokens, last));
