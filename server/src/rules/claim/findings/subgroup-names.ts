// The ways that prose may name a group which the protocol defines by its columns.
import type { Token } from '../../../prose/reading';
import { SYNONYMS } from '../../../prose/vocabulary/figure-context';
import type { Subgroup } from '../../../protocol/model';
import { wordsOf } from '../named-tests';

const SYNONYM_SETS = SYNONYMS.map((set) => set.split(' '));

/** The word, its plural or singular, its synonyms, and "pacing" for "paced". */
export const variantsOf = (word: string): string[] => [
  ...(SYNONYM_SETS.find((set) => set.includes(word)) ?? [word]),
  word.endsWith('s') ? word.slice(0, -1) : `${word}s`,
  ...(/...ed$/.test(word) ? [word.replace(/ed$/, 'ing')] : []),
];

/** What `waysToName` is matched against. */
export const lineOf = (tokens: readonly Token[]): string => ` ${tokens.map((token) => token.normal).join(' ')} `;

export const namesPeopleWhere = (tokens: readonly Token[], where: Subgroup['where']): boolean =>
  waysToName({ name: '', where }).test(lineOf(tokens));

/** "Stage II–III" is not stage II, and "HIV-negative" is not HIV. */
const NOT_FOLLOWED = '(?!(?:[-–/] |to |or |and )?(?:ii|iii|iv) |negative |free )';
const NOT_DENIED = '(?<!\\b(?:non|not|without|no)(?: \\p{L}+)?)';

/** By its name, by the one value that defines it, or by its one bound. */
export function waysToName({ name, where }: Pick<Subgroup, 'name' | 'where'>): RegExp {
  const [only, ...others] = Object.entries(where);
  const byColumn = only && others.length === 0 ? waysToSay(...only, name) : [];
  const ways = [...byColumn, ...(name ? [`${anyForm(name)}(?! than)`] : [])];
  return new RegExp(`${NOT_DENIED} (?:${ways.join('|') || '(?!)'}) ${NOT_FOLLOWED}`, 'u');
}

/** "Non-smoker" is read as one word. */
const anyForm = (name: string) =>
  wordsOf(name)
    .map((word) => `(?:${variantsOf(word).join('|')})`)
    .join(' ?');

function waysToSay(column: string, condition: Subgroup['where'][string], name: string): string[] {
  if (Array.isArray(condition)) return [];
  if (typeof condition === 'object') {
    if (Object.keys(condition).length !== 1) return [];
    const [from, upTo] = [condition.at_least ?? condition.above, condition.at_most ?? condition.below];
    const [before, after] =
      from === undefined
        ? ['under|below|before|(?:younger|less|smaller|lighter) than|up to|<|≤', 'younger|under|less|smaller|below']
        : ['over|above|(?:older|more|larger|greater) than|at least|>|≥', 'older|over|above|more|larger'];
    const bounded = (bound: string) => `(?:(?:${before}) ?${bound}|${bound} (?:or|and) (?:${after}))`;
    if (/^age/i.test(column))
      return [`(?:(?:those )?aged? )?${bounded(`${from ?? upTo}(?: years?(?: of age| old)?)?`)}`];
    // Any other bound is known by its column, in full or by its initials, or by the unit that its group's name gives.
    const spelt = [...column.toLowerCase().replace(/\P{L}/gu, '')].map((letter) => `${letter}\\p{L}+`).join(' ');
    const unit = /\d[-_ ]?(?!or|and)(\p{L}{1,4}|weeks|months)\b/u.exec(name)?.[1]?.toLowerCase();
    return [
      `(?:${anyForm(column)}|${spelt}) (?:of )?${bounded(`${from ?? upTo}`)}`,
      ...(unit ? [bounded(`${from ?? upTo} ?${unit}`)] : []),
    ];
  }
  const value = /^sex|^gender/i.test(column)
    ? String(condition).replace(/^f$/i, 'female').replace(/^m$/i, 'male')
    : String(condition);
  const isFlag = /^\p{L}{3}/u.test(column) && !/^(?:sex|gender|stage|grade|site|group|class|type|arm)/i.test(column);
  if (isFlag && /^(?:yes|true|1)$/i.test(value)) return [anyForm(column)];
  if (isFlag && /^(?:no|false|0)$/i.test(value))
    return [`(?:non ?|without )${anyForm(column)}`, `${anyForm(column)} negative`];
  return [/^\p{L}{4}/u.test(value) ? anyForm(value) : anyForm(`${column} ${value}`)];
}
