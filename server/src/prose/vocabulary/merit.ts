// Words that praise a model, and words that say a thing was shown.

export const PRAISE = `(good|excellent|great|high|strong|satisfactory|satisfying|acceptable|adequate|favorable|robust|reliable|
  accurate|close|optimal|perfect|ideal|reasonable|outstanding|remarkable|exceptional|impressive|superb|sound|fine|decent|nice|
  substantial|considerable|significant|notable|marked|clear|broad|wide|solid|stable|consistent|precise|sufficient|appropriate|
  desirable|positive|meaningful|important|certain|inherent|proven|obvious|commendable|preferable|noteworthy|exemplary|tight|proper|powerful)`;
export const COMPARATIVE =
  '(better|higher|greater|larger|superior|stronger|improved|enhanced|increased|more|additional|added)';
export const SUPERLATIVE = '(best|highest|greatest|largest|strongest|most)';
export const ANY_PRAISE = `(${PRAISE}|${COMPARATIVE}|${SUPERLATIVE})`;

/** Verbs that present their object as established. */
export const PROVING_VERB =
  '(demonstrate+|confirm+|prove+|validate+|verify+|establish+|corroborate+|affirm+|substantiate+|attest+|testify+)';
export const SHOWING_VERB = `(${PROVING_VERB}|show+|exhibit+|display+|reveal+|indicate+|suggest+|support+|highlight+|underscore+|
  underline+|illustrate+|showcase+|emphasize+|reflect+|present+|achieve+|attain+|have+|possess+|offer+|provide+|yield+|hold+|
  deliver+|maintain+|retain+|ensure+|guarantee+|obtain+|produce+|add+|confer+|bring+|give+|gain+|reach+|with)`;

export const PERFORMANCE = `(performance|performances|accuracy|accuracies|discrimination|auc|aucs|auroc|aurocs|c (index|statistic)|
  (predictive|prognostic|diagnostic) (value|ability|power)|calibration|sensitivity|specificity|predictions|prediction|results|dice|improvement+|gains|effectiveness|efficacy|precision)`;
export const DOING_WELL = 'reliably|accurately|consistently|robustly|correctly|adequately|effectively|successfully';
