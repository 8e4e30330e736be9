import { pattern } from '../grammar/pattern';
import { IS_OWN } from '../grammar/subject';
import { TESTING_NOUN, TESTING_VERB, UNIT_OF_DATA } from '../vocabulary/designs';
import { PERFORMANCE } from '../vocabulary/merit';
import { SITE_NOUN } from '../vocabulary/places';
import { MODEL_NOUN } from '../vocabulary/subjects';
import { usageOf } from './data-use';
import { DESIGN_FORMS } from './design-forms';
import { isGeneralTruth, isKindOfData, isOthersTest, isOwnSet } from './design-owner';
import { isOnlyNamed, stanceOf } from './design-stance';
import { sitesIn } from './sites';
import { isInCommonUse, observed, type Place, withoutOverlaps } from './worded';
import type { DesignAssertion } from './wording-types';

/** Every mention of a test's design, whether asserted ("was externally tested") or taken as given ("in the external cohort"). */
export function designAssertions({ clause, sentence }: Place): DesignAssertion[] {
  const found = DESIGN_FORMS.flatMap(({ design, role, form, ifScored }) =>
    form.all(clause.tokens).flatMap((match): DesignAssertion | [] => {
      const usage = usageOf(match, clause, sentence);
      if (ifScored && (!usage.use || usage.use === 'development')) return [];
      if (usage.use === 'development' && IS_BORROWED_DATA.test(match.tokens) && !TESTS.test(sentence)) return [];
      const needsModel =
        role === 'noun' || IS_ANY_STUDY.test(match.tokens) || (!usage.use && IS_SOURCE_OF_MATERIAL.test(match.tokens));
      if (needsModel && !SPEAKS_OF_MODEL.test(sentence)) return [];
      const { marker = match, head } = match.groups;
      const said = observed(clause, match, role);
      if (isOnlyNamed(said, sentence)) return [];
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
