// The database holds these keys and their digests, so a change to any rule here needs a migration that rekeys.

/** Letters that Unicode does not take apart into a base letter and an accent. */
const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ł: 'l',
  ı: 'i',
  ς: 'σ',
}

/** These stand after the name. */
const TRAILING_FORMS = `
  inc, incorporated, corp, corporation, co, company, cos, companies, ltd, limited, llc, llp, lp, pllc, plc, pc, pty, pte,
  pvt, private limited, private ltd, public limited company, limited liability company, joint stock company, ag,
  aktiengesellschaft, gmbh, mbh, kg, kgaa, ev, se, sa, sas, sarl, cie, spa, srl, sl, sa de cv, sab de cv, ltda, nv, bv, ab,
  as, asa, aps, oy, oyj, kk, sdn bhd, bhd, berhad, tbk, sp z oo, sro, kft, zrt`
/** These stand on either side. */
const MOVABLE_FORMS = `
  ooo, oao, zao, pao, jsc, ojsc, pjsc, cjsc, llc, open joint stock company, public joint stock company,
  joint stock company, ооо, оао, зао, пао, ао, тов, общество с ограниченнои ответственностью`

const LEADING = ['the', ...MOVABLE_FORMS.split(',')].map(toWords).sort(longestFirst)
const TRAILING = `${TRAILING_FORMS},${MOVABLE_FORMS}`.split(',').map(toWords).sort(longestFirst)

/** Lower case without accents. The marks of scripts that write vowels with them, such as Devanagari, stay. */
export function foldLetters(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.toLowerCase()
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]|\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[ßæœøđðþłıς]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
}

/** The folded words of a name, without "The", "and" or its legal form. A name made of nothing else keeps a word. */
export function companyNameWords(name: string): string[] {
  const all =
    foldLetters(name.replace(/[™℠]/g, ''))
      .replace(/['’]|(?<=(?:^|[^\p{L}])\p{L})[./](?=\p{L}(?!\p{L}))/gu, '')
      .match(/[\p{L}\p{N}\p{M}]+/gu) ?? []
  const words = all.filter((word, index) => word !== 'and' || index === 0)
  let [start, end] = [0, words.length]
  const fits = (form: string[], at: number): boolean =>
    form.length < end - start && form.every((word, index) => words[at + index] === word)
  for (;;) {
    const trailing = TRAILING.find((form) => fits(form, end - form.length))
    const leading = LEADING.find((form) => fits(form, start))
    if (leading) start += leading.length
    else if (trailing) end -= trailing.length
    else return words.slice(start, end)
  }
}

/**
 * Two spellings of one company's name have the same key: case, accents, punctuation, spacing, "The", "and" and
 * legal forms are gone, so "J.P. Morgan & Co." is "JPMorgan". "Group" and "Holdings" stay: they can name another company.
 */
export function companyNameKey(name: string): string {
  return companyNameWords(name).join('') || name.trim() || name
}

function toWords(form: string): string[] {
  return form.trim().split(' ')
}

function longestFirst(a: string[], b: string[]): number {
  return b.length - a.length
}
