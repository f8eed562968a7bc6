import { describe, expect, test } from '@jest/globals'
import { apply, block, edited, text } from './support.js'

const DOCSTRING = ['    """Return the area of a shape,', '    in square metres.', '    """']
const area = (...body: string[]) => text('def area(shape):', ...DOCSTRING, ...body)
const BODY = ['    width, height = shape.size', '    return width * height']

describe('an insertion whose neighbours are apart in the file', () => {
  test('goes below a docstring that the hunk left out', async () => {
    const hunk = ['@@', ' def area(shape):', '+    shape.check()', ...BODY.map(line => ` ${line}`)]
    expect(await edited(area(...BODY), ...hunk)).toBe(area('    shape.check()', ...BODY))
  })

  test('never goes inside a docstring that the hunk abridged', async () => {
    const context = [' def area(shape):', '     """Return the area of a shape."""']
    const hunk = ['@@', ...context, '+    shape.check()', ...BODY.map(line => ` ${line}`)]
    expect(await edited(area(...BODY), ...hunk)).toBe(area('    shape.check()', ...BODY))
  })

  test('leaves a comment with the line that it describes', async () => {
    const before = text('load(config)', '# The cache must be warm by now.', 'serve(config)')
    expect(await edited(before, '@@', ' load(config)', '+warm(cache)', ' serve(config)')).toBe(
      text('load(config)', 'warm(cache)', '# The cache must be warm by now.', 'serve(config)'),
    )
  })

  test('follows its upper neighbour among imports', async () => {
    const before = text('import json', 'import re', 'import sys')
    expect(await edited(before, '@@', ' import json', '+import os', ' import sys')).toBe(
      text('import json', 'import os', 'import re', 'import sys'),
    )
  })

  test('is refused among statements, whose order matters', async () => {
    const before = text('lock.acquire()', 'queue.flush()', 'lock.release()')
    expect(await edited(before, '@@', ' lock.acquire()', '+queue.put(item)', ' lock.release()')).toBeNull()
  })

  test('is refused when it continues a block that the skipped lines close', async () => {
    const before = text('switch kind {', 'case 1:', '\treturn first()', '}', '', '// Nothing fits.', 'return other()')
    const hunk = [
      '@@',
      ' case 1:',
      ' \treturn first()',
      '+',
      '+case 2:',
      '+\treturn second()',
      ' ',
      ' // Nothing fits.',
    ]
    expect(await edited(before, ...hunk, ' return other()')).toBeNull()
  })

  test('is not taken for part of the replacement that follows it', async () => {
    const before = text('def first():', '    return load(1)', '', 'def last():', '    return load(3)')
    const added = ['+def second():', '+    return load(2)', '+']
    const hunk = [
      '@@',
      ' def first():',
      '     return load(1)',
      ' ',
      ...added,
      '-    return load(3)',
      '+    return load(4)',
    ]
    expect(await edited(before, ...hunk)).toBeNull()
  })
})

describe('removed lines that are apart in the file', () => {
  test('keep the docstring between them, below the new signature', async () => {
    const reply = block(
      ['def area(shape):', BODY[0]],
      ['def area(shape, scale=1):', '    width, height = shape.size * scale'],
    )
    const { files, steps } = await apply(`f.py\n${reply}`, { 'f.py': area(...BODY) })
    expect(files).toEqual({
      'f.py': text('def area(shape, scale=1):', ...DOCSTRING, '    width, height = shape.size * scale', BODY[1]),
    })
    expect(steps).toEqual(['skipped-lines'])
  })

  test('keep the code between them when each has its own new line', async () => {
    const before = text('width = read("w")', 'check(width)', 'height = read("h")')
    const hunk = ['@@', '-width = read("w")', '-height = read("h")', '+width = read("w", 0)', '+height = read("h", 0)']
    expect(await edited(before, ...hunk)).toBe(text('width = read("w", 0)', 'check(width)', 'height = read("h", 0)'))
  })

  test('are refused when nothing shows on which side of that code the new lines go', async () => {
    const before = text('width = read("w")', 'check(width)', 'height = read("h")')
    expect(await edited(before, '@@', '-width = read("w")', '-height = read("h")', '+size = measure()')).toBeNull()
  })

  test('are refused when deleting them would leave that code without its head', async () => {
    const before = text('if shape.empty:', '    log(shape)', '    return fallback(shape)', 'draw(shape)')
    expect(await edited(before, '@@', '-if shape.empty:', '-    return fallback(shape)', ' draw(shape)')).toBeNull()
  })
})
