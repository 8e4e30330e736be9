// Like every file here, this holds words only, in the notation of `grammar/pattern.ts`.

/** A hyphen after one of these is optional, so "multi-centre" is read as "multicenter". */
export const PREFIXES = 'multi non re pre un inter intra mis over under bi';

export const BE = '(is|are|was|were|be|been|being)';
export const MODAL = '(can|cannot|could|may|might|will|would|shall|should|must)';
export const FINITE_AUXILIARY = `(is|are|was|were|has|have|had|does|do|did|${MODAL})`;
export const LINKING_VERB = `(${BE}|remain+|prove+|become+|stay+|appear+|seem+)`;

export const DETERMINER = '(the|a|an|this|these|those|our|its|their|each|both|all|any|every|another|such)';
export const PREPOSITION = `(of|in|on|at|to|for|from|with|without|by|across|among|between|over|under|within|through|
  throughout|via|using|during|after|before|against|into|as|than|beyond|despite|regardless|irrespective|upon|versus)`;

export const SUBORDINATOR = '(although|though|whereas|while|whilst|because|if|unless|whether|once|until)';
export const ADVERB = '(<ADV>|also|then|thus|thereby|therefore|further|later|still|now|first|well)';

/** What may stand between a determiner and its noun. `<BOUND>` is a small word in a compound: "easy-to-use". */
export const MODIFIER = `((?!${PREPOSITION})(<ADJ>|<NOUN>|<PROPN>|<NUM>|<MODEL>|(held|hold) out|'s)|<BOUND>)`;

/** Participles that are nearly always adjectives when a noun follows. */
export const DESCRIBING_PARTICIPLE =
  '(personalized|individualized|tailored|targeted|customized|informed|automated|shared|detailed|advanced|unbiased|pretrained)';

export const NUMBER_WORDS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
export const COUNT = `(<NUM>|${NUMBER_WORDS.join('|')})`;

/** The verbs that carry claims. The tagger takes many of them for nouns. */
export const VERBS = `accelerate achieve add address adopt advance agree aid aim alert align alleviate allow analyze appear apply assess assist attain
  attest augment avert avoid become benefit bridge bring build calculate calibrate capture cause choose circumvent classify collect combine compare complement
  conclude conduct confirm constitute construct contribute cope correlate correspond corroborate create curb cut decrease deliver demonstrate
  deploy derive describe design detect determine develop diagnose discriminate display distinguish ease eliminate empower enable
  enhance enroll ensure establish estimate evaluate examine exceed exhibit expedite explain extend face facilitate fail fall find fit flag
  follow foster generalize generate give guarantee guide have help highlight hold identify illustrate implement imply improve include
  incorporate increase indicate individualize inform integrate introduce investigate keep lack lead let lie lighten limit lower maintain make match meet
  minimize mitigate need observe obtain offer optimize outperform overcome pave perform permit personalize position possess predict
  present preserve prevent prioritize produce prolong promote propose protect prove provide raise reach recommend recruit reduce refine relieve remain
  render replace replicate report represent reproduce require result retain reveal revolutionize run save scale score seek seem serve
  shorten show simplify spare stay steer stratify streamline strengthen suggest support surpass sustain tailor test testify track train
  transfer transform translate transport travel triage undergo underline underscore use validate verify warrant work yield`;

/** "… showed that". */
export const REPORTING_VERB = `(show+|demonstrate+|suggest+|indicate+|reveal+|confirm+|conclude+|find+|report+|prove+|follows|said|support+|testify+|
  verify+|validate+|illustrate+|imply+|believe+|hypothesize+|expect+|anticipate+|hope+|argue+|claim+|note+|observe+|mean+|
  manifest+|showcase+|underscore+|emphasize+|affirm+|corroborate+|signify+|determine+|think|establish+|assume+|speculate+|highlight+|ensure+|guarantee+|propose+|recommend+|evidence|point|notion|us|encouraging|reassuring|reassured|notable|noteworthy|possible|likely|unlikely)`;

/** A figure such as 0.84 or 84%. */
export const SHARE = '(0.*|<NUM> %)';
