/** Words that say nothing about where code is: English glue, and the talk of issue templates. */
const FILLER = new Set(
  `a about above actual actually add after again all also although always am an and another any anyone anything are
  around as at be because been before behavior behaviour being believe below best better between both bug but by can
  cannot case code com could currently describe description did didn do does doesn doing don done during each either else
  etc even every example expect expected false few fine fix fixed following for found from further get gets github give
  given gives going good got had happen happens happy has have having he hello here hi how however http https i if import
  in instead into is isn issue it its just know last let like likely ll look looks made make makes many may maybe me might
  more most much must my need needs no none nor not note now of off ok on once one only or org other our out over perhaps
  please possible pr probably problem quite rather re really reproduce result results return same say see seem seems self
  shall she should shouldn since so some something steps still such sure than thank thanks that the their them then there
  these they thing things think this those though through thus to too tried true try trying under until up us use used
  uses using ve very via want was way we well were what when where whether which while who why will with within without
  won work working works would wouldn www yes yet you your`.split(/\s+/),
)

const WORD = /\p{Lu}{2,}s?(?!\p{Ll})\d*|\p{Lu}?\p{Ll}+\d*|\p{Lu}\d*|[\p{Lo}\p{Lm}\p{M}]+|\d+/gu
/** Chinese and Japanese have no spaces, so each two characters in a row stand in for a word. */
const UNSPACED = /(?=([\u3040-\u9fff]{2}))/g
const ASCII_WORD = /[A-Z]{2,}s?(?![a-z])\d*|[A-Z]?[a-z]+\d*|[A-Z]\d*|\d+/g

export function isFiller(word: string): boolean {
  return FILLER.has(word)
}

/** The lower-case words of any text, with `snake_case` and `camelCase` taken apart. */
export function wordsOf(text: string): string[] {
  if (/^[ -~]*$/.test(text)) return (text.match(ASCII_WORD) ?? []).map(word => word.toLowerCase())
  return (text.match(WORD) ?? []).flatMap(word => {
    const pairs = Array.from(word.matchAll(UNSPACED), match => match[1] as string)
    return pairs.length > 0 ? pairs : word.toLowerCase()
  })
}

/** Drops an English ending, so that "migrations", "migrated" and "migrate" meet. What is left starts all of them. */
export function stem(word: string): string {
  const ending = /(?:(?<=[ts])ions?|ings?|ie[sd]|(?<=[^aeiou])y|[eo]rs?|e[sd]?|(?<![su])s)$/.exec(word)
  if (!ending) return word
  if (ending.index >= 4) return word.slice(0, ending.index)
  return word.length > 3 ? word.replace(/(?<![su])s$/, '') : word
}

/** A line of the goal, and how much it says about where the work is. */
export interface GoalLine {
  text: string
  weight: number
  /** It is a frame of a traceback. */
  frame: boolean
}

const WEIGHT = { title: 3, body: 1, frame: 0.5, form: 0.2 }

const FRAME = /^File "?\S+?(?:", line |:\d)|^at .*:\d+|\.pyc?(?::\d+:)? in \S|\.py:\d+, in |\.go:\d+ \+0x/
const HEADING = /^#{2,6} .{1,50}$|^\*\*[^*]{1,50}\*\*:?$/
/** The parts of an issue template that ask about the reporter's machine. */
const ABOUT_SETUP =
  /\bversions?\W*$|environment|operating system|system (?:details|info)|installation\W*$|\w backend\W*$/i
const VERSION_LINE = /^\W{0,9}\w[\w .()-]{0,40}?[\s:=|]{1,30}v?\d+\.\d+[\w.+-]*\W*$/

/** The first line is the title. Template comments are dropped, and other parts of a form count for little. */
export function goalLines(goal: string): GoalLine[] {
  const lines = goal
    .slice(0, 100_000)
    // A stranger's issue is quoted from its title on.
    .replace(goal.startsWith('> ') ? /^> /gm : /^$/, '')
    .replace(/<!--[^]{0,2000}?-->/g, '')
    // Chinese and Japanese put no space before a name.
    .replace(/(?<=[\u3040-\u9fff])(?=[a-z])|(?<=[a-z])(?=[\u3040-\u9fff])/gi, ' ')
    .split(/\r\n?|\n/)
    .map(line => line.trim().slice(0, 5000))
    .filter(line => line !== '')
  let aboutSetup = false
  return lines.map((text, index) => {
    const frame = FRAME.test(text)
    if (index === 0) return { text, weight: WEIGHT.title, frame }
    const heading = HEADING.test(text)
    if (heading) aboutSetup = ABOUT_SETUP.test(text)
    const form = heading || aboutSetup || (text.length < 100 && VERSION_LINE.test(text))
    return { text, weight: form ? WEIGHT.form : frame ? WEIGHT.frame : WEIGHT.body, frame }
  })
}
