// Words for care: who gives it, where, the choices made in it, and the good or harm that it does.
import { MODIFIER } from './function-words';

export const CLINICIAN = `(clinician+|physician+|interventionalist+|doctor+|*surgeon|*surgeons|*ologist|*ologists|intensivist+|nurse+|practitioner+|providers|
  pharmacist+|prescriber+|endoscopist+|anaesthetist+|anesthetist+|obstetrician+|pediatrician+|paediatrician+|geriatrician+|psychiatrist+|dentist+|
  orthodontist+|optometrist+|internist+|hospitalist+|physicist+|therapist+|physiotherapist+|midwives|paramedic+|dosimetrist+|specialists|caregivers|staff|
  *oscopist|*oscopists|*dontist|*dontists|dietitian+|counselor+|technicians|(case|care) (managers|coordinators)|tumor board+|(policy|policies) makers|policymakers|
  health (authorities|officers|officials|ministries|departments)|sonographer+|radiographer+|planner+|gps|decision maker+|(junior|novice|inexperienced|less experienced) (reader+|resident+)|
  (medical|clinical|healthcare|care|health|nursing|icu|ward|surgical|multidisciplinary|frontline|transplant|treating|operating|stroke|obstetric|heart|palliative|response|control|outreach|theater) (staff|team+|professional+|worker+|personnel|expert+|provider))`;

/** Bodies that give care, and may as well be where the data came from. */
export const SERVICES = `(hospitals|clinics|centers|departments|practices|laboratories|pharmacies|programs|services|teams|health systems)`;

export const PATIENTS = '(patient|patients|inpatients|women|men|children|infants|neonates|individuals|people|adults)';

const IN_CARE =
  '(clinical|routine|daily|everyday|medical|healthcare|emergency|surgical|intraoperative|bedside|chairside|outpatient|inpatient|hospital|community)';

/** Putting a model to work in care. */
export const UPTAKE = `((${IN_CARE}|practical|widespread|real (time|world|life)) ((?!data) ${MODIFIER}){0,2} (use|usage|application|applications|deployment|implementation|adoption|translation|integration)|
  (?<!at|after) (deployment|deployments)|point of care|(routine|live|immediate) use|(mass|population|community|large scale|opportunistic) ${MODIFIER}{0,3} screening|
  public health (setting+|practice|policy|program+)|into routine|routine (adoption|clinical _)|(at|on a) national scale|pacs|worklist+|into the? _{0,2} (practice|care|clinic|clinics|hospitals|workflow+|real world))`;

/** Where care is given, which may as well be where the data came from. */
export const SETTING = `(${IN_CARE} ${MODIFIER}{0,2} (practice|practices|care|setting|settings|workflow|workflows|work|routine|environment+|screening|scenarios|pathway+|context+)|
  routine <ADJ>? <NOUN> (?=.|,|and)|general practice|the icu|(by|help+|for|to) ((?!other|new|external|different|all|any|both|<NUM>) _)? hospitals|(by|help+) other hospitals|in (practice|clinic|hospitals|the real world)|bedside|the ward|on _{0,2} wards|ward round+|use in routine|consultation+|operating (room+|theatre+|theater+)|
  (?<=(into|in|within) the? _?) (ehr|ehrs|emr|pacs|(health|medical) record+|(hospital|clinical) information system+|guidelines) (?!data|dataset+|cohort+)|
  clinic|clinics|telemedicine|telehealth|ambulance|at home|(low|middle) income countries|developing countries|(trauma|urgent care|small|smaller|non specialist) (centers|hospitals)|(clinically|routinely) (?!<ADJ>|<VERB>)|primary (care|healthcare)|(emergency|radiology|pathology) department+|(community|primary|rural|local|district|grassroots) (hospital+|setting+)|
  real (time|world) (setting+|to|monitoring)|(resource (limited|constrained|poor)|low resource|underserved|remote|rural) _? (setting+|region+|area+|environment+|hospital+|community+))`;

const TREATMENT = `(treatment|treatments|*therapy|therapies|therapeutic|referral|referrals|surgery|intervention|interventions|dosing|dosage|biopsy|
  (?<!intensive|critical|usual|acute|tertiary) care|follow up|surveillance|prevention|prophylaxis|management|monitoring|rehabilitation|nursing|medication|prescribing|prescription|
  (drug|antibiotic|antimicrobial) (use|selection|administration))`;
const OF_TREATMENT = `(${TREATMENT}|preoperative|intraoperative|perioperative|surgical|dose|preventive|preventative|screening|discharge)`;
/** "Treatment response" is a thing to predict, and no act of care. */
export const NOT_AN_OUTCOME = `(?!response+|effect|effects|outcome+|data|variable+|failure|efficacy|group+|related|induced|resistance|sensitivity|status|history|
  unit+|period+|time|predict*|site+|arm+|target+|naive|signal+|video+|images)`;
const TAILORED = `(personalized|individualized|individual|tailored|targeted|precision|precise|timely|early|earlier|appropriate|optimal|prompt|proactive|
  rational|closer|clinical|patient|customized|stratified|preemptive|risk (adapted|based))`;

/** Choices made in a patient's care. */
export const DECISION = `(decision making|decisionmaking|(medical|clinical) (diagnosis|diagnostic) process|diagnosis basis|clinical (judgment|judgement|monitoring|diagnosis|diagnostics|assessment+|evaluation+|guidance)|
  (clinical|${OF_TREATMENT}|medical|shared|informed|triage|bedside|better|diagnostic) ${MODIFIER}? (decision|decisions|choice|choices) (?!curve+|tree+|threshold+)|decision (support|aid|to)|(first|second|independent) human? (reader|interpreter|opinion)|medical (advice|field)|first line test|rational (use|prescribing)|
  ${OF_TREATMENT} (planning|plan|plans|selection|strategy|strategies|option+|regimen+|measures|optimization|individualization|personalization|adjustment+|recommendation+|guidance|navigation|
    method|allocation|stratification|titration|schedule+|interval+|intensity|intensification|initiation|pathway+|program+)|
  ${TAILORED} (and _)? ${MODIFIER}? (${TREATMENT} ${NOT_AN_OUTCOME}|medicine|oncology|admission+|transfer+|counsel*|consultation+)|
  (guide+|tailor+|individualize+|personalize+|optimize+|select+|choose+|plan+|adjust+|formulate+|initiate+|withhold+) (the|a|an|their)? ${MODIFIER}{0,2} (${TREATMENT}|dose|doses) ${NOT_AN_OUTCOME}|
  (clinical|radiology|radiological|pathology|diagnostic) workflow+|computer (aided|assisted)|(real world|auxiliary|assist+|aid+) (in)? the? (diagnosis|diagnosing)|
  adjustment of|(choice|choose|choosing|decide|deciding) between|(conversations|communication|discussions) with the? (${PATIENTS}|families|relatives)|goals of care|
  (dose|dosage) (adaptation|calculation|finding)|(adaptation|calculation|titration) of _{0,2} (dose|dosage)|(allocate+|allocation of) _{0,4} (slots|ventilators|organs)|standard of care|clinical selection|
  (choice|selection|formulation|timing|individualization|personalization|targeting) of the? ${MODIFIER}{0,2} (${TREATMENT}|surgical|dissection|*ectomy) ${NOT_AN_OUTCOME}|risk communication|level of care|(real time|surgical|patient specific) guidance|${CLINICIAN} (review|attention)|
  (management|care) of|triage|triaging|counsel|counseling|counselling|stewardship|de (escalation|escalate)|intervene|gatekeeper|
  (resource|bed) (allocation|use|utilization|planning)|(allocation of|allocate+|direct+|prioritize+) _{0,2} (resources|beds)|patient (selection|education)|(selection of|select+|prioritize+) _? (patients|candidates)|those who need|
  (unnecessary|needless|futile) _|overtreatment|prevention and control|fight against)`;

const CASE_FINDING = `((screening|screenings|prescreening|to screen) (?!_? (features|variables|predictors|genes))|risk stratification|(early|earlier|timely) (identification|detection|diagnosis|warning|recognition) (?!predict*|accuracy|performance)|
  (identify+|identification|screen+|flag+) _{0,5} ((high|higher|at|increased) _? risk|urgent|who (need|require)|patients $)|(suitable|eligible) (patients|candidates)|(take|implement) _{0,2} (measures|precautions|action))`;

/** Words for care that also name what patients went through, so they count only right after a word of service. */
export const ACT_OF_CARE = `((${TREATMENT}|planning|decisions|decide|deciding|discharge|discharged|healthcare|work up|workup|intraoperative|treat|treating|manage|managing|resection|ablation (?!stud*|experiment+|analysis|analyses)|titration|anticoagulation|prescribe|refer (?=_? ${PATIENTS})|rule out|ruling out|case finding|stratify (?=_? ${PATIENTS})|(finding|choosing|selecting) _{0,4} (drug|drugs)) ${NOT_AN_OUTCOME}|${CASE_FINDING})`;
export const DIAGNOSIS = '(diagnosis|diagnoses|diagnose|diagnosing|diagnostic (process|work*))';

/** The people and occasions that make "can be used to…" a claim about care. */
export const PATIENT_CONTEXT = `(${PATIENTS}|clinical|preoperative*|
  prognosis|diagnos*|detect|detection|screen|treatment+|therapy|surgery|surgical|risk|survival|tool|tools|hospital+|disease+|pandemic)`;

export const WELFARE = `((outcome|outcomes|survival|prognosis|care|(local|seizure|glycemic|glycaemic|pressure|disease|tumor) control|quality of (life|care)|patient (safety|satisfaction|experience|comfort)|workflow+|(?<!differential) diagnosis|
  (diagnostic|clinical|screening|workflow|medical|work|working|reading|planning|reporting) (efficiency|confidence)|compliance|adherence|access to|recovery|throughput|productivity|(medical|diagnostic|inpatient|screening) capacity|diagnostic (process|pathway)|(disease|patient|clinical) management|
  (efficiency|consistency|quality|safety|efficacy|speed|standard) (and _)? of ${MODIFIER}{0,2} (${ACT_OF_CARE}|*oscopy|diagnosis)) (?!predict*|model+|estimat*|analysis|accuracy|assessment|evaluation|stratification))`;

/** What a patient may be spared. */
export const PROCEDURE = `(biopsy|biopsies|surgery|surgeries|*ectomy|*ectomies|*oscopy|*oscopies|dissection|*therapy|puncture+|angiography|catheterization|intubation|
  transfusion+|blood (draws|tests)|irradiation|imaging|antibiotics|recalls|referrals|scans|staging|screening|sedation|(molecular|genetic|laboratory) (testing|tests)|repeat (examinations|scans|tests)|contrast (agent+|injection+|media)|radiation exposure)`;

export const HARM = `((mortality|morbidity|deaths|lives|complications|readmission|readmissions|admissions|hospitalizations|arrests|strokes|infections|amputations|blindness|*toxicity|overuse|side effects|injuries|falls|fractures|pain|reoperations|reintubation|crowding|backlog|transmission|suffering|delays) (?!predict*)|incidence of|occurrence of|
  (?<!annotation|labeling|computational) (workload|workloads)|overtreatment|undertreatment|over - (and|or) undertreatment|miss rate+|overdiagnosis|unnecessary|needless|ineffective|futile|invasive|misdiagnos*|(incorrect|wrong|delayed) (diagnosis|diagnoses)|missed|(diagnostic|medical|medication|human|perceptual) (error+|delay+)|errors _{0,3} (manual|${CLINICIAN})|waiting list+|wait for|(work|load|duty|labor intensity) of _? ${CLINICIAN}|(health care|healthcare|medical) resources|
  biopsy|biopsies|(?<=(for|of) _{0,2}|(prevent+|avoid+|spare+|omit|forgo|replace+|circumvent+|bypass+) _{0,2}) ${PROCEDURE} ${NOT_AN_OUTCOME}|(?<=reduce+) (recalls|referrals)|manual (contouring|reading|review|grading|scoring|tracing|recording)|paperwork|avoidable|hospitalization|(treatment|medical) expenses|second operations|(alarm|alert) fatigue|
  injury|bleeding|bleeds|operating time|(risk|need) (of|for) (_{0,2} (injury|injection|monitoring|toxicity))|length of stay|(icu|hospital) (stay|stays)|adverse|(healthcare|medical|hospital) costs|(reporting|reading|waiting|planning|turnaround|contouring|delineation|diagnostic|diagnosis|interpretation|consultation) time+|time (in|of|for) (interpreting|reading|diagnos*)|
  (interobserver|interreader|interrater) (variability|variation)|decisional (conflict|regret)|(?<!computation|computing|training|inference) time (and _|needed|required)? (to|for) (_|reach a)? (${TREATMENT}|antibiotics|diagnosis|${CLINICIAN})|
  (economic|socioeconomic|financial|disease|healthcare) (burden|burdens)|(?<!computational|annotation|memory|labeling) (burden|pressure) (of|on) (?!comput*|annotat*|label*|training))`;

/** How care is said to be the better for it. */
export const FOR_THE_BETTER = `(safer|sooner|without delay|in good time|affordable|more comfortable|less (toxic|painful)|precious time|valuable time|access to|fewer _? ${HARM})`;

/** Any method may save these, so they count only where care follows. */
export const LABOUR = '(time (?!to|point+|series)|effort+|burden+|cost+ (?!function)|labor)';
