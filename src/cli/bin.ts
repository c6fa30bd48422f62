#!/usr/bin/env node
// Built as CommonJS, which starts sooner than a module, and apart from the rest, so that the cache covers the rest.
import module from 'node:module';

// Node 22.8 and later keep compiled code between runs.
(module as { enableCompileCache?(): void }).enableCompileCache?.();
(require('./cli.cjs') as typeof import('./process.js')).start();
