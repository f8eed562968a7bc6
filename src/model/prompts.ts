import { Fault } from '../core/errors.js'
import type { PromptName, Prompts } from '../core/ports.js'
import { verbatim } from '../core/tags.js'

export interface Guidance {
  /** The text of each `AGENTS.md`, by path. */
  agents: Record<string, string>
  instructions?: string
}

export function createPrompts(texts: Record<PromptName, string>, { agents, instructions }: Guidance): Prompts {
  const guidance = Object.entries(agents).map(([path, text]) => verbatim('project-conventions', { path }, text))
  if (instructions) guidance.push(verbatim('maintainer-instructions', {}, instructions))
  return {
    system: name => [texts[name].trim(), ...guidance].join('\n\n'),
    text: (name, variables) => {
      // Only a prompt that takes variables is a template. In any other, braces are the user's own text.
      if (!variables) return texts[name].trim()
      return texts[name].trim().replace(/\{\{\s*([\w-]+)\s*\}\}/g, (_, variable: string) => {
        if (Object.hasOwn(variables, variable)) return variables[variable] ?? ''
        const known = Object.keys(variables).join(', ')
        throw new Fault(`The prompt ${name}.md uses {{${variable}}}, which has no value. It can use: ${known}.`)
      })
    },
  }
}
