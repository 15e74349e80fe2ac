#!/usr/bin/env node
import { CodeCache } from './code-cache'

const cache = new CodeCache(import.meta.dirname)
// Only the build sets this, so that no command writes to where Gamewright is installed.
if (process.env.GAMEWRIGHT_WRITE_BYTECODE) process.once('exit', () => cache.write())
cache.require('./main.cjs')
