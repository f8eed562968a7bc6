import { signed, type EditLine } from '../read/edits.js'

const COMMENT = /^(?:\{?\/\*+|\/\/+|#+|--|<!--|;+|%+|\*|"""|''')\s*(.*?)(?:\*\/\}?|-->|"""|''')?$/
const ELLIPSIS = /^[[(<]?(\.{3,}|…)|(\.{3,}|…)[\])>]?$/
const CODE =
  '(code|file|function|method|class|implementation|logic|content|body|module|import|test|line|field|case|definition|propert(y|ie)|config(uration)?|setting|handler|route|component|style|section|loop|script)s?'
const SAME = '(unchanged|untouched|unmodified|the same|as[- ]is|as before|as above)'
const STANDS_FOR_CODE = new RegExp(
  [
    `^(the )?(rest|remainder) of (\\w+ ){0,3}${CODE}( (\\w+ )?(${SAME}|here|follows|continues|omitted))?$`,
    `^(keep |your |the |all )*(existing|previous|original|remaining|other|unchanged|same) (\\w+ ){0,2}${CODE}( (\\w+ )?(${SAME}|here|omitted))?$`,
    `^(the )?(rest|remainder|everything else|${CODE})( of( \\w+){1,3})? (\\w+ )?(${SAME}|omitted|elided)$`,
    `^(${SAME}|same as (before|above|original)|no changes?( (here|below|above|needed))?)$`,
    'for brevity$',
  ].join('|'),
)
const HINTS_AT_CODE = new RegExp(
  `\\b(rest|existing|previous|original|remaining|other|same|more|omitted|etc|${SAME}|${CODE})\\b`,
)

/** An added line that stands for code which the hunk removes. */
export function placeholderIn(lines: readonly EditLine[]): string | undefined {
  const texts = (sign: EditLine['sign']): string[] => signed(lines, sign).map(line => line.text.trim())
  const [added, removed] = [texts('+'), texts('-')]
  const [kept, known] = [new Set(added), new Set(removed)]
  const lost = removed.filter(text => text !== '' && !kept.has(text) && !/^(\/\/|# |\/\*)/.test(text)).length
  if (lost === 0) return undefined
  const shrinks = removed.length - added.length
  return added.find(text => text.length < 200 && !known.has(text) && isPlaceholder(text, shrinks))
}

function isPlaceholder(text: string, shrinks: number): boolean {
  const comment = COMMENT.exec(text)?.[1]?.trim()
  const body = comment ?? text
  const elided = ELLIPSIS.test(body)
  if (comment === undefined && !/^(\[.*\]|\(?(\.{3}|…)( .*)?)$/.test(text)) return false
  const phrase = body
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_-]+/gu, ' ')
    .trim()
  // Alone, an ellipsis is a statement in Python, so it counts only where it takes the place of several lines.
  if (phrase === '') return elided && shrinks >= (comment === undefined ? 2 : 0)
  if (STANDS_FOR_CODE.test(phrase))
    return elided || shrinks >= 0 || /^(the )?rest |unchanged|existing code/.test(phrase)
  return /^[[(]?(\.{3}|…)/.test(body) ? HINTS_AT_CODE.test(phrase) : elided && shrinks > 0 && HINTS_AT_CODE.test(phrase)
}
