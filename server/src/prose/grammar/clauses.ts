import type { Clause, ClauseShape, Subject } from '../reading';
import { MAKING_VERB } from '../vocabulary/designs';
import { ADVERB, BE, MODIFIER } from '../vocabulary/function-words';
import { PROVISO } from '../vocabulary/stances';
import { CONCLUDING_HEADING, MODEL_NOUN, OWN, PUBLICATIONS, TECHNIQUE } from '../vocabulary/subjects';
import { after } from './neighbours';
import { namesRival } from './other-names';
import { pattern } from './pattern';
import { splitClauses } from './split';
import { sharesAuxiliary, verbStance } from './stance';
import { isBackground, NAMES_MODEL, type Surroundings, subjectOf, subjectWordsOf, topicOf } from './subject';
import { formOf, isModal } from './verbs';

const PASSIVE = pattern(`^ (_ (not|${ADVERB}){0,2})? ${BE} (not|yet|both|${ADVERB} and?){0,3} (?!*ing) <VERB>`);
const MODEL_AS_OBJECT = pattern(`(a|an|the|this|our) (?!previous*|existing) _{0,9} ${MODEL_NOUN}`);
const ENDS_WITH_MODEL = pattern(`${MODEL_NOUN} $`);
const ENDS_WITH_PAPERS = pattern(`(?<!<NUM> _{0,2}|imaging|<PROPN>) ${PUBLICATIONS} $`);
const IS_PRONOUN = pattern('^ they $');
const HAS_BEEN_TESTED = pattern('^ ,? (which|that) (has|have) (since|already)? been _? (validated|tested|evaluated)');
const WITH_A_TOOL = pattern(
  '(was|were) (performed|done|estimated|calculated|computed|measured|selected|chosen) (with|using|by) _{1,6} $',
);
const IS_ITS_MERIT = pattern('^ ,? (which|that) (is|performs|works)');
const IS_MADE_HERE = pattern(
  `${MAKING_VERB}|present+|describe+|report+|offer+|provide+|(?!we) ${OWN} ((?!with|to|against|than) _){0,8} $`,
);
const ANTECEDENT = pattern(`${MODIFIER}{1,4} $`);

interface Ownership {
  followsOthers: boolean;
  /** The protocol says what the study's model is called. */
  hasNames: boolean;
}

/** The sentence's clauses, each with its subject, tense and stance. */
export function readClauses(surroundings: Surroundings, { followsOthers, hasNames }: Ownership): Clause[] {
  const clauses: Clause[] = [];
  const opening: Subject = followsOthers || isBackground(surroundings) ? 'other' : 'this-study';
  const concludes = CONCLUDING_HEADING.test(surroundings.section.at(-1) ?? '') || CONCLUDES.test(surroundings.tokens);
  const shapes = splitClauses(surroundings.tokens);
  for (const [index, shape] of shapes.entries()) {
    const previous = clauses.at(-1);
    const parent = shape.link === 'main' || shape.link === 'subordinate' ? undefined : previous;
    const tense = tenseOf(shape, parent);
    const about =
      parent && shape.link !== 'complement'
        ? borrowedSubject(shape, parent)
        : ownSubject(
            shape,
            (concludes && shape.link !== 'subordinate') || isReport(shape, tense, parent),
            previous?.subject ?? opening,
            parent,
          );
    if (namesRival(about.subjectWords, shape.words, hasNames)) about.subject = 'other';
    // In "steroids prevent flares, but they…", the pronoun is no model.
    if (
      previous?.topic === 'generic' &&
      previous.verb &&
      IS_PRONOUN.test(about.subjectWords) &&
      !NAMES_MODEL.test(previous.words)
    )
      about.topic = 'generic';
    const { verb, words, link } = shape;
    const sharesPassive =
      link === 'verb' && verb && parent?.passive && formOf(verb) === 'past' && sharesAuxiliary(verb, parent);
    const passive = Boolean(verb && (sharesPassive || PASSIVE.test([verb, ...after(words, verb)])));
    const clause = { ...shape, ...about, parent, tense, passive };
    const stance = verbStance(clause);
    const conditional = (stance === 'asserted' || tense === 'future') && hasProviso(shapes, index);
    clauses.push({ ...clause, stance: conditional ? 'condition' : stance });
  }
  return clauses;
}

const OPENS_PROVISO = pattern(`^ ,? ${PROVISO}`);
/** In "helps to decide if…", the "if" means "whether". */
const ASKS = pattern('(decide|determine|understand|judge|know|tell) $');

/** "If it holds up, the score will help", and "the score is useful if it holds up". */
function hasProviso(shapes: ClauseShape[], index: number): boolean {
  const [previous, next] = [shapes[index - 1], shapes[index + 1]];
  const follows =
    index === 1 && previous !== undefined && shapes[index]?.link === 'main' && OPENS_PROVISO.test(previous.words);
  const asks = ASKS.test(shapes[index]?.words ?? []);
  return follows || (next !== undefined && !asks && OPENS_PROVISO.test(next.words));
}

type About = Pick<Clause, 'subjectWords' | 'topic' | 'subject'>;

const CONCLUDES = pattern('^ (in (conclusion|summary)|conclusion+|interpretation :|to conclude|taken together)');
const DONE = pattern(
  '^ (has|have) been (developed|established|constructed|built|created)|^ (achieves|outperforms|surpasses|attains)',
);

/** Whether the clause reports on something in particular. In the plain present, "a model" stands for its whole class. */
function isReport({ verb, words }: ClauseShape, tense: Clause['tense'], parent: Clause | undefined): boolean {
  if (tense === 'past' || parent?.topic === 'authors' || parent?.topic === 'results') return true;
  if (!verb) return false;
  const predicate = [verb, ...after(words, verb, 30)];
  return FOUND_HERE.test(predicate) || (!SOME_OR_MANY.test(words) && DONE.test(predicate));
}

const FOUND_HERE = pattern(
  '^ can (accurately|effectively|reliably) (predict|identify|distinguish|differentiate)|of our',
);
const IS_TECHNIQUE = pattern(TECHNIQUE);
const SOME_OR_MANY = pattern('^ _{0,6} (models|scores|tools|methods|algorithms|nomograms|systems|approaches)');

function ownSubject(shape: ClauseShape, particular: boolean, inherited: Subject, parent?: Clause): About {
  const subjectWords = subjectWordsOf(shape);
  // What "our results show" of AI or MRI at large is still this study's claim.
  const isFinding = parent?.topic === 'results' && parent.subject === 'this-study' && IS_TECHNIQUE.test(subjectWords);
  const subject = isFinding ? 'this-study' : subjectOf(shape, subjectWords, inherited);
  // "…a model whose accuracy is high" speaks of that model.
  const isOwned =
    subjectWords[0]?.normal === 'whose' && parent?.topic === 'authors' && ENDS_WITH_MODEL.test(parent.words);
  return { subjectWords, topic: isOwned ? 'model' : topicOf(subjectWords, particular), subject };
}

function borrowedSubject(shape: ClauseShape, parent: Clause): About {
  const subject = subjectOf(shape, [], parent.subject);
  if (shape.link !== 'relative') return { subjectWords: parent.subjectWords, topic: parent.topic, subject };
  // In "we built a model for … that helps", the clause is about the model, however far back it stands.
  const isModel =
    parent.topic === 'authors'
      ? MODEL_AS_OBJECT.test(parent.words)
      : parent.tense === 'past' && ENDS_WITH_MODEL.test(parent.words);
  // "Images were checked with a tool that has been validated".
  const isBorrowed =
    (HAS_BEEN_TESTED.test(shape.words) || (WITH_A_TOOL.test(parent.words) && IS_ITS_MERIT.test(shape.words))) &&
    parent.topic !== 'model' &&
    !IS_MADE_HERE.test(parent.words);
  return {
    subjectWords: ANTECEDENT.find(parent.words)?.tokens ?? [],
    topic: isModel ? 'model' : parent.topic,
    subject: ENDS_WITH_PAPERS.test(parent.words) || isBorrowed ? 'other' : subject,
  };
}

function tenseOf({ verb, link }: ClauseShape, parent: Clause | undefined): Clause['tense'] {
  if (!verb) return 'present';
  if (verb.normal === 'will' || verb.normal === 'shall') return 'future';
  if (parent && (link === 'participle' || (link === 'verb' && sharesAuxiliary(verb, parent)))) return parent.tense;
  if (link === 'complement' && parent?.tense === 'future') return 'future';
  return formOf(verb) === 'past' && verb.normal !== 'are' && !isModal(verb) ? 'past' : 'present';
}
