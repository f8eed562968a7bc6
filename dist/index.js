export { gate, generateDiff, run, smartApply } from './lib/index.js'
