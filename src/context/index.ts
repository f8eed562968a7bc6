export { chooseContext, shrinkContext, widenContext } from './choose.js'
export type { Context } from './fit.js'
export { tokensOf } from './rank.js'
export { showFile } from './regions.js'
