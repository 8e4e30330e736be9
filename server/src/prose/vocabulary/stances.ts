// Words that weaken what follows them. "Can", "will" and "suggests that" are not among them.
import { ADVERB, BE, FINITE_AUXILIARY, LINKING_VERB, MODIFIER, PREPOSITION } from './function-words';

const OF_ILLNESS =
  '(avoidable|preventable|curable|curative|fatal|lethal|resectable|modifiable|malignant|eligible|inappropriate|harmful|life)';

export const HEDGE = `(may (?!be (reassured|confident|assured)|rest assured)|might|could|would|potentially (?!${OF_ILLNESS})|possibly|perhaps|probably|(?<!(patients|those|who|most|more|less) (are|were)?) likely|apparently|seemingly|presumably|
  hopefully|tentatively|conceivably|conceivable|plausible (?=that|to)|in principle|appear+|seem+|promising|promise|promises|(?<!predict+ the|(unlock+|offer+|give+|provide+) the|reduce+ the|estimate+ the|high|higher|low|lower) possibility|prospect+|
  potential (?!confound*|predictor+|risk factor+|bias*|covariate+|variable+|candidates|patients|responders|donors)|possible (?=that|clinical|net|benefit|agreement)|
  (expected|anticipated|poised|hoped|thought) to (?!observed|actual)|(in|with) the hope|(path|road|way) (toward|towards|to (?=clinical))|(we|is) ${ADVERB}? (hope|hoped|expect|(expected|anticipated) (?=$)|anticipate|speculate|envision|envisage|believe|think)|
  step+ (toward|towards|closer|forward)|pave+ (the|a) (way|path|road)|bring+ _{1,8}? closer (?=to)|(foundation|groundwork) for|open+ _{0,2} (avenue+|door+)|(?=open+ up? the possibility) _)`;

/** After these, an infinitive tells what came about: "we went on to test it". After any other verb it is only an aim. */
const IMPLYING_VERB =
  '(manage+|went|go|proceed+|continue+|begin|began|start+|choose+|opt+|decide+|find+|show+|prove+|use+|serve+|help+|lead+|contribute+)';
const AUTHORS_DO = `(?<=(we|study|work|research|paper|article|project) (${FINITE_AUXILIARY}|been|${ADVERB}){0,3})`;

export const AIM = `(^ (toward|towards)|we ask|(?=<VERB>) ${AUTHORS_DO} (?!${IMPLYING_VERB}) _ out? to (?=${ADVERB}? <VERB>)|(?<=we ${ADVERB}?) (want+|wish+)|
  focus+ on (?=*ing (and|a|an))|(aim+|seek+|(set|sets) out|intend+|attempt+|try+|strive+|designed|built (?=to be)|intended|wanted|plan+|propose+) (to|at)|
  (?<!^ for the) (aim|aims|objective+|purpose|goal+|intention) ((of|in|for) (?!*ing) _{1,9}?)? (is|was|are|were|to|of|:)|(challenge|task|problem|study|work|paper) (is|was) to|hypothesize+|in order to|with a view to)`;

/** "Once a day" sets no condition. */
export const ONE_TIME = `once (${PREPOSITION}|daily|weekly|per|every|again|more|and|or|,|.)`;

/** Makes the main clause conditional too. */
export const PROVISO = `(if (?!_{0,4} threshold+)|unless|(?!${ONE_TIME}|once (trained|fitted|built) (,|$)) once|until|provided that|assuming|before (?=(the|it|they|this|such|our|clinicians|doctors|physicians) _{0,4} (can|could|may|(is|are) ${ADVERB}? (used|applied|adopted|deployed|implemented|introduced|ready|put|recommended|considered))))`;
const MORE_WORK = `(${MODIFIER}|and|further){0,5} (validation|testing|evaluation|verification|confirmation|refinement)`;
/** "After further testing, it can be used" does not say that the testing was done. */
const ON_CONDITION_OF = `(^ (after|following|upon|with) (?!successful) (?=${MORE_WORK} ((?!,) _){0,8} , ((?!<VERB>|<AUX>) _){1,6} (can|will|could|may))|
  (?<=(can|will) _{1,20}) (after|following|upon|with (?=further|additional)) (?=${MORE_WORK}))`;
export const CONDITION = `(${PROVISO}|${ON_CONDITION_OF}|^ ideally|^ had (we|the|it)|^ only when|^ for (a|an|any) _{1,4} to be|(?<!(regardless|irrespective) of) whether (?!in|on|at)|to what extent|how well)`;

/** Work that is still to do, announced before it is named. */
export const OUTSTANDING = `(should|must|ought|(has|have) to be|(?<!(avoid+|reduce+|obviate+|eliminate+|remove+|without|no|meet+|address+|predict+|identify+|estimate+|prediction of|who) (the|a|an|this)? <ADJ>{0,2}) (?!(?<=(in|of|to|on) <NOUN>) needs ,) need+ (?!no)|warrant+|await+|deserve+ (?!to be (used|applied|adopted|promoted|popularized|recommended))|merit|merits|necessitate+|necessity|
  (?<!without|not|no|nor|than|resources|time|who|patients) (require|requires|(?<!<NOUN>|while) requiring|required) (?!only|no|neither|nothing|minimal|little|less|fewer|just)|call+ for|recommend|recommends|encourage|pending|
  (basis|ready|readiness|candidate+|rationale|suitable|opportunity+|precursor|prelude) (for|to) (?=${MORE_WORK}|_{0,2} (trial+|studies))|
  subject to|(justify+|motivate+) (?!its|their|the (use|adoption))|support+ (?=further|future)|(yet|remain+|still) to|(is|are) going to|look+ forward to|next step+|importance of (?!_{1,8} and (demonstrate|show))|
  (?<!predict+|of|for) future (?!risk|event+|patients)|
  (?<!(was|were) (frozen|locked|fixed|finalized)) (before|prior to) 
  (?!and after|_{1,5} (was|were) (performed|conducted|done|carried out|undertaken) (using|in|on|with) _{0,3} (<NUM>|cohort|data*))
  (?=_{0,3} (validat*|(clinical|routine) (practice|application+|translation|integration|care)|implement*|deploy*|adopt*|use|used|external|prospective))|
  (further|additional|more|larger) ${MODIFIER}{0,4} (studies|research|work|trials|investigation+))`;

/** The same, said afterwards: "external validation is needed". */
export const OUTSTANDING_PREDICATE = `(priority|priorities|next (step+|stage|phase)) (of _{1,3})? now? (is|are|will|involves)|(is|are) being (designed|planned|prepared|organized|recruited)|(lie+|lay|fall+|${BE}) (outside|beyond) (the|our) (scope|remit)|must come from|
  we (are|are currently|are now) (conducting|collecting|recruiting|planning|preparing|running|performing|undertaking|enrolling|organizing|validating|testing)|
  ${LINKING_VERB} (${ADVERB}|all){0,2} (needed|required|warranted|necessary|essential (?!<NOUN>)|recommended (?!for (clinical|routine|use))|
  envisioned|envisaged|foreseen|deferred|(left|reserved|proposed) (for|to|as) (future|later|further)|planned|funded|scheduled|underway|under way|ongoing|pending|awaited|desirable|advised|advisable|mandatory|encouraged|
  (?<!can be|findings are) (crucial|critical|vital|important) (?!<NOUN>|<ADJ>)|<ADJ>? next steps|imperative|indispensable|in progress|called for|(?<!prove+|appear+|seem+|enough) to be|(a|the|our) ${MODIFIER}{0,2} (step|task for|continuation|extension of this|prerequisite|priority|aim|aims|goal|goals|objective|objectives|purpose)|the next)`;

/** Negates the verb, and so the whole clause. */
export const VERB_NEGATION = `((?<!, but) (?!(?<=<NOUN>|<PROPN>) not previously? (*ed|seen)) not (?!only|just)|n't|never|cannot|neither|fail+ to|unable|rarely|seldom|hardly|unlikely|
  far from|fall+ short of|^ (absent|missing) from|(advise+|caution+|warn+) against|wary of|left (unexplored|untested)|(imply+|say+|tell+ us?) nothing|leave+ open|ruled out (?=*ing|a|an|any)|prevented us|too (small|short|few|limited) (to|for)|tempting to|no (evidence|claim|proof|guarantee|assurance) $|too (early|soon)|premature|struggle+|lack+|preclude+|(limit|limits|limiting|threaten+|restrict+|hinder+|hamper+|compromise+|undermine+|constrain+|impede+)(?!of))`;

export const DOUBTING_PREDICATE = `${LINKING_VERB} ${ADVERB}{0,2} (unknown|unclear|uncertain|limited|lacking|poor|absent|missing|
  unavailable|untested|unproven|unverified|unexplored|underexplored|questionable|scarce|rare|inadequate|insufficient|suboptimal|
  restricted|constrained|hindered|hampered|impossible|hard|difficult|challenging|elusive|beyond|(regarded as)? (a|an|the (?=main|major|key)) ${MODIFIER}{0,2} (challenge|concern|question|limitation|problem|issue|requirement|hurdle|obstacle|barrier))`;

/** Negates only the phrase that it opens. */
export const PHRASE_NEGATION = `(no|none|nor|without (?!any? (retraining|refitting|recalibration|adaptation|modification|fine tuning))|(lack|absence|loss|instead|question) of|gap between|rather than|poor|poorly|poorer|worse|limited|
  insufficient|inadequate|suboptimal|little|less|weak|uncertain|unknown|unproven|reduced|(low|lower) (?!risk|cost|dose|grade|resource|income|field|limb+)|limitation+)`;

const EXAMINE = `(assess+|evaluate+|examine+|test+|investigate+|explore+|measure+|quantify+|determine+|check+|compare+|analyze+|
  estimate+|study+|calculate+|plot+|visualize+|appraise+|judge+|gauge+|define+|describe+|discuss+|inspect+|probe+)`;

/** A property that is only looked into, and not claimed: "to assess calibration", "calibration was assessed". */
export const EXAMINING = `((?!the|a|an)(?<!the|a|an|lemeshow) (?=<VERB>) (?!(estimated|calculated) (by|and)) ${EXAMINE}|(assessment|evaluation|measure|test|analysis) of|
  to ${ADVERB}? (${EXAMINE}|validate|verify|confirm|ensure|improve|enhance|increase|promote|boost|maximize|establish|demonstrate|show|achieve|foster|encourage|strengthen))`;
export const EXAMINED = `${BE} ${ADVERB}{0,2} (${EXAMINE}|performed|conducted|used|applied|employed|drawn|generated|constructed|presented|reported|shown in|considered (?!to))`;
