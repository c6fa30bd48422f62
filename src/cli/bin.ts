#!/usr/bin/env node
// Built as CommonJS, which starts sooner than a module.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadBundle } from './load-bundle.js';

const bundle = join(__dirname, 'cli.cjs');
const bytecode = readFileSync(`${bundle}.${process.argv[2] === 'inspect' ? 'inspect' : 'profile'}.bytecode`);
loadBundle(bundle, require, bytecode).program.start();
