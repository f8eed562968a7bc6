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
