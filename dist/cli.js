#!/usr/bin/env node
import { cli } from './lib/index.js'

await cli('1.0.0')
